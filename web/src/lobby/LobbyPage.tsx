import "./lobby.css";
import { addressOf } from "../browser/basePath";
import { myTables } from "../client/myTables";
import { gamesByTitle } from "../games";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/useTitle";
import { GameCard } from "./GameCard";
import { LobbyHeader } from "./LobbyHeader";
import { TableList } from "./TableList";
import { usePublicTables } from "./usePublicTables";
import { YourTables } from "./YourTables";

export function LobbyPage() {
  useTitle("Board games with friends");
  const { tables, hasMore, showMore, showRunning } = usePublicTables();
  const mine = myTables.value ?? [];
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
        <YourTables />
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
            empty={
              hasMore ? (
                <>
                  More tables are waiting than fit on one page, and running games come after them.
                  <Button onClick={showRunning}>Show running games</Button>
                </>
              ) : (
                "No public game is running. When one is, you can watch it from here."
              )
            }
          />
        </div>
        {hasMore && <Button onClick={showMore}>Show more tables</Button>}
        <p class="muted">
          For a club or a class: <a href={addressOf("/tournaments")}>tournaments</a> for people and
          bots.
        </p>
      </main>
    </>
  );
}
