import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { connection, me, onPush, request, sendHello } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { gamesByTitle } from "../games";
import type { Page, TableInfo } from "../protocol/types";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/useTitle";
import { GameCard } from "./GameCard";
import { LobbyHeader } from "./LobbyHeader";
import { TableList } from "./TableList";

/** The live first page of public tables, and as many further pages as were asked for. */
function usePublicTables(): { tables: TableInfo[]; showMore: (() => void) | null } {
  const [first, setFirst] = useState<Page>({ tables: [], next: null });
  const [further, setFurther] = useState<Page[]>([]);
  const socket = connection.value;

  useEffect(() => {
    if (!socket) return;
    const stopListening = onPush((push) => push.type === "lobby" && setFirst(push));
    // A failure here means a lost connection, which has a notice of its own.
    const ignore = () => undefined;
    socket.request({ type: "lobby", subscribe: true }).catch(ignore);
    sendHello().catch(ignore);
    return () => {
      stopListening();
      socket.request({ type: "lobby", subscribe: false }).catch(ignore);
    };
  }, [socket]);

  const after = (further.at(-1) ?? first).next;
  const listed = [first, ...further].flatMap((page) => page.tables);
  const showMore = () =>
    toastOnError(request({ type: "list", after }).then((page) => setFurther([...further, page])));
  return {
    tables: listed.filter((one, at) => listed.findIndex(({ table }) => table === one.table) === at),
    showMore: after ? showMore : null,
  };
}

export function LobbyPage() {
  useTitle("Board games with friends");
  const { tables, showMore } = usePublicTables();
  const mine = me.value?.tables ?? [];
  const others = tables.filter(({ table }) => !mine.some((own) => own.table === table));
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>Pull up a chair.</h1>
            <p>Board games with friends, strangers or bots. No sign-up, just a name.</p>
          </div>
          <NameForm />
        </div>
        {mine.length > 0 && <TableList title="Your tables" tables={mine} mine />}
        <div class="two-columns">
          {gamesByTitle.map((game) => (
            <GameCard key={game.kind} game={game} />
          ))}
        </div>
        <div class="two-columns">
          <TableList
            title="Open tables"
            tables={others.filter((table) => table.status === "waiting")}
            empty="Nobody is waiting for players. Set up a table and send its link to a friend."
          />
          <TableList
            title="Being played"
            tables={others.filter((table) => table.status === "playing")}
            empty="No public game is running. When one is, you can watch it from here."
          />
        </div>
        {showMore && <Button onClick={showMore}>Show more tables</Button>}
      </main>
    </>
  );
}
