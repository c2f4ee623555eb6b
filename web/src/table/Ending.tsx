import { useState } from "preact/hooks";
import { me } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { games } from "../games";
import type { Scene } from "../games/common/game";
import { occupants } from "../protocol/table";
import type { Outcome, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PlayerName } from "../ui/SeatIcon";
import { range } from "../util/range";
import { rematch } from "./rematch";
import { describeEnding, describeWinners } from "./result";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  scene: Scene;
  result: Outcome;
}

/** Replaces the prompt when the game is over. Its dialog can be closed to see the board. */
export function Ending({ session, scene, result }: Props) {
  const [open, setOpen] = useState(true);
  const { table } = scene;
  const title = describeWinners(table, result, session.mySeats.value);
  return (
    <>
      <Icon name="trophy" />
      <p role="status">{title}</p>
      {!open && <ReplayAndRematch session={session} table={table} />}
      {open && (
        <Dialog class="ending" title={title} onClose={() => setOpen(false)}>
          {result.winners.length > 0 && <Laurel />}
          <p>{describeEnding(table, result)}</p>
          <FinalScores scene={scene} winners={result.winners} />
          {table.rematch && <p class="callout">A rematch is waiting for its players.</p>}
          <div class="dialog-actions">
            <a class="button" href="/">
              Lobby
            </a>
            <ReplayAndRematch session={session} table={table} />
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

function ReplayAndRematch({ session, table }: { session: TableSession; table: TableInfo }) {
  const mine = occupants(table).filter(({ player }) => player === me.value?.player);
  return (
    <>
      <a class="button" href={`/replay/${table.table}`}>
        Replay
      </a>
      {(mine.length > 0 || session.isHost.value) && (
        <Button class="primary" icon="again" onClick={() => toastOnError(rematch(table))}>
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
