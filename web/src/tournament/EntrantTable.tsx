import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { isolate } from "../protocol/table";
import type { Entrant, Standings } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { describePoints } from "./describe";

interface Props {
  standings: Standings;
  mayRemove: (entrant: Entrant) => boolean;
  onRemove: (entrant: Entrant) => void;
}

function tagsOf({ player, program, withdrawn, forfeits }: Entrant): string[] {
  return [
    player === me.value?.player && "You",
    program && "Program",
    withdrawn && "Withdrawn",
    forfeits > 0 && `${forfeits} forfeited`,
  ].filter((tag) => tag !== false);
}

export function EntrantTable({ standings, mayRemove, onRemove }: Props) {
  const { tournament, entrants, round } = standings;
  const title = round > 0 ? "Standings" : "Entrants";
  const canChange = entrants.some(mayRemove);
  return (
    <section class="panel entrants" aria-label={title}>
      <div class="list-heading">
        <h2>{title}</h2>
        {round > 0 && (
          <a
            class="button quiet small"
            href={addressOf(`/api/tournaments/${tournament}/standings.csv`)}
            download={`standings-${tournament}.csv`}
          >
            <Icon name="download" /> CSV
          </a>
        )}
      </div>
      {entrants.length === 0 ? (
        <p class="muted">Nobody has entered yet.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{round > 0 ? "Place" : "No."}</th>
              <th>Name</th>
              {round > 0 && (
                <>
                  <th class="figure">Points</th>
                  <th class="figure optional">Tiebreak</th>
                  <th class="figure optional">Wins</th>
                  <th class="figure">Games</th>
                </>
              )}
              {canChange && <td />}
            </tr>
          </thead>
          <tbody>
            {entrants.map((entrant, index) => (
              <tr key={entrant.name} class={classes(entrant.player === me.value?.player && "you")}>
                <td>{index + 1}</td>
                <td class="entrant">
                  <bdi>{entrant.name}</bdi>{" "}
                  {tagsOf(entrant).map((tag) => (
                    <span key={tag} class="tag">
                      {tag}
                    </span>
                  ))}
                </td>
                {round > 0 && (
                  <>
                    <td class="figure total">{describePoints(entrant.points)}</td>
                    <td class="figure optional">{describePoints(entrant.tiebreak)}</td>
                    <td class="figure optional">{entrant.wins}</td>
                    <td class="figure">{entrant.games}</td>
                  </>
                )}
                {canChange && (
                  <td class="withdraw">
                    {mayRemove(entrant) && (
                      <Button
                        class="quiet"
                        icon="close"
                        label={`Withdraw ${isolate(entrant.name)}`}
                        onClick={() => onRemove(entrant)}
                      />
                    )}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {round > 0 && (
        <p class="muted">
          A game gives the share of its opponents that you beat: 1 for first place, and 0 for last
          or a forfeit.{standings.by_score && " A round without a game gives ½."} Ties go by the
          points of the opponents beaten, then by wins, fewer forfeits, and a draw made at the
          start.
        </p>
      )}
    </section>
  );
}
