import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isolate } from "../protocol/table";
import type { Entrant, Standings } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { paragraph } from "../util/text";
import { describePoints } from "./describe";

interface Props {
  standings: Standings;
  mayRemove: (entrant: Entrant) => boolean;
  onRemove: (entrant: Entrant) => void;
}

function tagsOf({ player, program, withdrawn, forfeits }: Entrant): string[] {
  return [
    player === me.value?.player && t("tag.you"),
    program && t("tag.program"),
    withdrawn && t("tournament.withdrawn"),
    forfeits > 0 && t("tournament.forfeits", { count: forfeits }),
  ].filter((tag) => tag !== false);
}

export function EntrantTable({ standings, mayRemove, onRemove }: Props) {
  const { tournament, entrants, round } = standings;
  const title = round > 0 ? t("tournament.standings") : t("tournament.entrants");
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
        <p class="muted">{t("tournament.noEntrants")}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{round > 0 ? t("column.place") : t("column.number")}</th>
              <th>{t("common.name")}</th>
              {round > 0 && (
                <>
                  <th class="figure">{t("column.points")}</th>
                  <th class="figure optional">{t("column.tiebreak")}</th>
                  <th class="figure optional">{t("column.wins")}</th>
                  <th class="figure">{t("column.games")}</th>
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
                  <bdi>{nameOf(entrant)}</bdi>{" "}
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
                        label={t("tournament.withdrawName", { name: isolate(nameOf(entrant)) })}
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
          {paragraph(
            t("tournament.scoring"),
            standings.by_score && t("tournament.bye"),
            t("tournament.ties"),
          )}
        </p>
      )}
    </section>
  );
}
