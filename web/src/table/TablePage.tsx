import "./table.css";
import "./sidebar.css";
import "./waiting-room.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { describeError } from "../errors/describe";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { LoadingPage, NoticePage } from "../ui/Notice";
import { LiveGame } from "./LiveGame";
import { TableSession } from "./session";
import { TableHeader } from "./TableHeader";
import { WaitingRoom } from "./WaitingRoom";
import { WatchingNotice } from "./WatchingNotice";

export function TablePage({ id }: { id: string }) {
  const session = useMemo(() => new TableSession(id), [id]);
  useLayoutEffect(() => session.open(), [session]);
  const table = session.table.value;
  const seatViews = session.seatViews.value;
  const latest = seatViews.at(-1);
  // A shared screen waits for every seat's state, because the first may not be the one to show.
  const complete = latest?.state.seat === null || seatViews.length >= session.mySeats.value.length;

  const refusal = session.attendance.refusal.value;
  if (refusal) {
    return (
      <NoticePage title={t(refusal.title)}>
        {typeof refusal.text === "string" ? t(refusal.text) : describeError(refusal.text)}
        {refusal.mayPass && (
          <Button class="try-again" onClick={() => location.reload()}>
            {t("table.tryAgain")}
          </Button>
        )}
      </NoticePage>
    );
  }
  if (table && latest && complete)
    return <LiveGame session={session} table={table} latest={latest} />;
  if (table?.status === "waiting") {
    return (
      <>
        <TableHeader session={session} table={table} />
        <WatchingNotice session={session} table={table} />
        <WaitingRoom session={session} table={table} />
      </>
    );
  }
  if (table?.status === "abandoned") {
    return <NoticePage title={t("table.closed")}>{t("table.closedHelp")}</NoticePage>;
  }
  return <LoadingPage />;
}
