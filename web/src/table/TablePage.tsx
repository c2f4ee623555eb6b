import "./table.css";
import "./side.css";
import "./waiting.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LoadingPage, NoticePage } from "../ui/Notice";
import { LiveGame } from "./LiveGame";
import { TableSession } from "./session";
import { TableHeader } from "./TableHeader";
import { WaitingRoom } from "./WaitingRoom";

export function TablePage({ id }: { id: string }) {
  const session = useMemo(() => new TableSession(id), [id]);
  useLayoutEffect(() => session.open(), [session]);
  const table = session.table.value;
  const viewpoints = session.viewpoints.value;
  const latest = viewpoints.at(-1);
  // On a shared screen, the first state to arrive may be that of a seat that is not due.
  const complete = latest?.state.seat === null || viewpoints.length >= session.mySeats.value.length;

  if (session.failure.value !== null) {
    return <NoticePage title="This table cannot be opened">{session.failure.value}</NoticePage>;
  }
  if (table && latest && complete)
    return <LiveGame session={session} table={table} latest={latest} />;
  if (table?.status === "waiting") {
    return (
      <>
        <TableHeader session={session} table={table} />
        <WaitingRoom session={session} table={table} />
      </>
    );
  }
  if (table?.status === "abandoned") {
    return <NoticePage title="This table is closed">Its game was called off.</NoticePage>;
  }
  return <LoadingPage />;
}
