import { useState } from "preact/hooks";
import { me } from "../client/connection";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { occupants } from "../protocol/table";
import type { PastGame } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { LobbyHeader } from "./LobbyHeader";
import { TableRow } from "./TableList";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function HistoryPage({ player }: { player?: string }) {
  const [earlier, setEarlier] = useState<{ games: PastGame[]; after?: string }>({ games: [] });
  const { reply, error } = useReply({ type: "history", player, after: earlier.after });
  const games = [...earlier.games, ...(reply?.games ?? [])];
  const after = reply?.next;

  const seats = games.flatMap((game) => occupants(game.table));
  const name = seats.find((seat) => seat.player === player)?.name ?? "this player";
  const title = !player || player === me.value?.player ? "Your games" : `Games of ${name}`;
  useTitle(title);

  return (
    <>
      <LobbyHeader />
      <main class="page narrow">
        <h1>{title}</h1>
        {games.length > 0 && (
          <ul class="panel rows">
            {games.map((game) => (
              <PastGameRow key={game.table.table} game={game} />
            ))}
          </ul>
        )}
        {reply && games.length === 0 && (
          <p class="empty">No finished games yet. Each one will be here, with its replay.</p>
        )}
        {!reply &&
          (error ? <p class="empty">{describeError(error)}</p> : <Spinner label="Loading" />)}
        {after && <Button onClick={() => setEarlier({ games, after })}>Show older games</Button>}
      </main>
    </>
  );
}

function PastGameRow({ game: { table, won, finished_at, rating_change } }: { game: PastGame }) {
  const outcome = table.status === "abandoned" ? "Called off" : won ? "Won" : "Lost";
  const tag = (
    <span class={classes("tag", won && "gold")}>
      {outcome}
      {typeof rating_change === "number" &&
        ` ${rating_change < 0 ? "−" : "+"}${Math.abs(rating_change)}`}
    </span>
  );
  return (
    <TableRow table={table} notes={[dates.format(finished_at)]} tag={tag}>
      <a class="button" href={`/replay/${table.table}`}>
        Replay
      </a>
    </TableRow>
  );
}
