import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { useReply } from "../client/useReply";
import type { Standings, TournamentTable } from "../protocol/types";
import { Select } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { PlayerName } from "../ui/SeatIcon";
import { range } from "../util/range";
import { joinWithAnd } from "../util/text";

/** The games of one round. It follows the current round until another is chosen. */
export function Rounds({ standings }: { standings: Standings }) {
  const [chosen, setChosen] = useState<number | null>(null);
  const round = chosen ?? standings.round;
  const ownName = standings.entrants.find(({ player }) => player === me.value?.player)?.name;
  return (
    <section class="table-list" aria-label="Games">
      <div class="list-heading">
        <h2>Games</h2>
        <Select
          label="Round"
          hideLabel
          choices={range(standings.round).map((index) => [index + 1, `Round ${index + 1}`])}
          value={round}
          onChange={(next) => setChosen(next === standings.round ? null : next)}
        />
      </div>
      {round === standings.round ? (
        <Games
          tables={standings.tables.filter((table) => table.round === round)}
          ownName={ownName}
          entrants={standings.entrants}
        />
      ) : (
        <EarlierGames tournament={standings.tournament} round={round} />
      )}
    </section>
  );
}

function EarlierGames({ tournament, round }: { tournament: string; round: number }) {
  const { reply } = useReply({ type: "standings", tournament, round });
  return reply ? (
    <Games tables={reply.tables} entrants={reply.entrants} />
  ) : (
    <Spinner label="Loading" />
  );
}

interface GamesProps {
  tables: TournamentTable[];
  entrants: Standings["entrants"];
  ownName?: string;
}

function Games({ tables, entrants, ownName }: GamesProps) {
  if (tables.length === 0) return <p class="empty">Withdrawals have decided this round.</p>;
  const idle = entrants.filter(
    ({ name, withdrawn }) => !withdrawn && !tables.some(({ names }) => names.includes(name)),
  );
  return (
    <ul class="panel rows">
      {tables.map(({ table, names, result }) => (
        <li key={table} class="table-row">
          <div class="table-row-text">
            {names.map((name, seat) => (
              <p key={name}>
                <PlayerName seat={seat} name={name} />{" "}
                {result?.winners.includes(seat) && <span class="tag gold">Won</span>}
                {result?.forfeits.includes(seat) && <span class="tag warning">Forfeit</span>}
              </p>
            ))}
          </div>
          {result ? (
            <a class="button" href={addressOf(`/replay/${table}`)}>
              Replay
            </a>
          ) : names.some((name) => name === ownName) ? (
            <a class="button primary" href={addressOf(`/t/${table}`)}>
              Play
            </a>
          ) : (
            <a class="button" href={addressOf(`/t/${table}?watch`)}>
              Watch
            </a>
          )}
        </li>
      ))}
      {idle.length > 0 && (
        <li class="table-row">
          <p>Sitting this round out: {joinWithAnd(idle.map(({ name }) => name))}</p>
        </li>
      )}
    </ul>
  );
}
