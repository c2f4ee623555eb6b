import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { useReply } from "../client/useReply";
import { t } from "../i18n";
import { isolate, nameOf, storedName } from "../protocol/names";
import { isDraw } from "../protocol/table";
import type { Standings, TournamentTable } from "../protocol/types";
import { Select } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { PlayerName } from "../ui/SeatIcon";
import { range } from "../util/range";

/** The games of one round. It follows the current round until another is chosen. */
export function Rounds({ standings }: { standings: Standings }) {
  const [chosen, setChosen] = useState<number | null>(null);
  const round = chosen ?? standings.round;
  const ownName = standings.entrants.find(({ player }) => player === me.value?.player)?.name;
  return (
    <section class="table-list" aria-label={t("column.games")}>
      <div class="list-heading">
        <h2>{t("column.games")}</h2>
        <Select
          label={t("tournament.round")}
          hideLabel
          choices={range(standings.round).map((index) => [
            index + 1,
            t("tournament.roundNumber", { round: index + 1 }),
          ])}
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
    <Spinner label={t("common.loading")} />
  );
}

interface GamesProps {
  tables: TournamentTable[];
  entrants: Standings["entrants"];
  ownName?: string;
}

function Games({ tables, entrants, ownName }: GamesProps) {
  if (tables.length === 0) return <p class="empty">{t("tournament.decided")}</p>;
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
                <PlayerName seat={seat} name={storedName(name)} />{" "}
                {result?.winners.includes(seat) && <span class="tag gold">{t("result.won")}</span>}
                {result && isDraw(result) && !result.forfeits.includes(seat) && (
                  <span class="tag">{t("result.draw")}</span>
                )}
                {result?.forfeits.includes(seat) && (
                  <span class="tag warning">{t("tournament.forfeit")}</span>
                )}
              </p>
            ))}
          </div>
          {result ? (
            <a class="button" href={addressOf(`/replay/${table}`)}>
              {t("replay.name")}
            </a>
          ) : names.some((name) => name === ownName) ? (
            <a class="button primary" href={addressOf(`/t/${table}`)}>
              {t("nav.play")}
            </a>
          ) : (
            <a class="button" href={addressOf(`/t/${table}?watch`)}>
              {t("lobby.watch")}
            </a>
          )}
        </li>
      ))}
      {idle.length > 0 && (
        <li class="table-row">
          <p>{t("tournament.idle", { names: idle.map((one) => isolate(nameOf(one))) })}</p>
        </li>
      )}
    </ul>
  );
}
