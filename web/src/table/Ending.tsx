import { useState } from "preact/hooks";
import { me, request } from "../client/client";
import { navigate } from "../client/router";
import type { Scene } from "../games/game";
import { games } from "../games/registry";
import { nameAt, occupants, type Outcome, type Reason, type TableInfo } from "../protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PlayerName } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { classes, listOf, range } from "../ui/words";
import type { TableSession } from "./session";

const REASONS: Record<Reason, string> = {
  points: "The winning points are in.",
  turn_limit: "The turns ran out, so the most points win.",
  climb: "A worker climbed onto the third level.",
  drop: "Pan leapt down two levels.",
  no_moves: "The other side had no move left.",
  resignation: "The game ended by resignation.",
  aborted: "The host ended the game.",
  expired: "Nobody came back to the game.",
};

export function headline(table: TableInfo, { winners }: Outcome, mySeats: number[]): string {
  if (winners.length === 0) return "Game called off";
  if (winners.length === 1 && mySeats.length === 1 && winners[0] === mySeats[0]) return "You win!";
  const names = listOf(winners.map((seat) => nameAt(table, seat)));
  return `${names} ${winners.length > 1 ? "share the win" : "wins"}`;
}

interface Props {
  session: TableSession;
  scene: Scene;
  result: Outcome;
}

/** Stands in the prompt's place, and opens with a dialog that can be put away to see the board. */
export function Ending({ session, scene, result }: Props) {
  const [open, setOpen] = useState(true);
  const { table } = scene;
  const title = headline(table, result, session.mySeats.value);
  return (
    <>
      <Icon name="trophy" />
      <p role="status">{title}</p>
      {!open && <NextSteps session={session} table={table} />}
      {open && (
        <Dialog class="ending" title={title} onClose={() => setOpen(false)}>
          {result.winners.length > 0 && <Laurel />}
          <p>{REASONS[result.reason]}</p>
          <FinalScores scene={scene} winners={result.winners} />
          {table.rematch && <p class="callout">A rematch is waiting for its players.</p>}
          <div class="dialog-actions">
            <a class="button" href="/">
              Lobby
            </a>
            <NextSteps session={session} table={table} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Laurel() {
  return (
    <svg class="laurel" viewBox="-60 -46 120 96" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          {range(7).map((leaf) => (
            <path
              key={leaf}
              d="M0 0q10-1 15-10Q4-10 0 0q8 6 17 2Q9-3 0 0"
              transform={`rotate(${-6 - leaf * 19}) translate(0 40)`}
            />
          ))}
        </g>
      ))}
      <path
        class="star"
        d="M0-23l6.5 14 15.5 2-11.3 10.5 2.9 15.2L0 11.3l-13.6 7.4 2.9-15.2L-22-7l15.5-2z"
      />
    </svg>
  );
}

function FinalScores({ scene, winners }: { scene: Scene; winners: number[] }) {
  const game = games[scene.table.game];
  const rows = occupants(scene.table)
    .map((row) => ({
      ...row,
      won: winners.includes(row.seat),
      score: game.score(scene.view, row.seat),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Player</th>
          <th>{game.scoreName}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, name, won, resigned, score }) => (
          <tr key={seat} class={classes(won && "won")}>
            <td>
              <PlayerName seat={seat} name={name} /> {won && <span class="tag gold">Winner</span>}
              {resigned && <span class="tag">Resigned</span>}
            </td>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NextSteps({ session, table }: { session: TableSession; table: TableInfo }) {
  const mine = occupants(table).filter(({ player }) => player === me.value?.player);
  return (
    <>
      <a class="button" href={`/replay/${table.table}`}>
        Replay
      </a>
      {(mine.length > 0 || session.isHost.value) && (
        <Button class="primary" icon="again" onClick={() => attempt(rematch(table))}>
          {table.rematch ? "Join rematch" : "Rematch"}
        </Button>
      )}
      {mine.length === 0 && !session.isHost.value && table.rematch && (
        <a class="button primary" href={`/t/${table.rematch}?watch`}>
          Watch rematch
        </a>
      )}
    </>
  );
}

/** Seats those who shared this screen again, and starts at once if nobody else is to come. */
async function rematch(old: TableInfo): Promise<void> {
  const { table } = await request({ type: "rematch", table: old.table });
  if (!table) throw new Error("the server made no table");
  const people = occupants(old).filter(({ bot }) => !bot);
  const mine = people.filter(({ player }) => player === me.value?.player);
  try {
    if (!old.rematch && (mine.length > 1 || mine.length === people.length)) {
      for (const { seat, name } of mine) await request({ type: "join", table, seat, name });
      if (mine.length === people.length) await request({ type: "start", table });
    }
  } finally {
    navigate(`/t/${table}`);
  }
}
