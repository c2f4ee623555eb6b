import { gameOf } from "../games";
import type { Scene } from "../games/common/game";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isDraw, occupants } from "../protocol/table";
import type { Outcome, SeatInfo } from "../protocol/types";
import { classes } from "../ui/classes";
import { PlayerName } from "../ui/SeatIcon";
import { forfeitTag } from "./forfeits";

/** The players of a finished game by place, with their scores and the changes of their ratings. */
export function Standings({ scene, result }: { scene: Scene; result: Outcome }) {
  const game = gameOf(scene.table.game);
  const { winners, places, rating_changes } = result;
  const ranked = winners.length > 0 || isDraw(result);
  const rows = occupants(scene.table).sort((a, b) => (places[a.seat] ?? 0) - (places[b.seat] ?? 0));
  return (
    <table class="scores">
      <thead>
        <tr>
          {ranked && <th class="place">{t("column.place")}</th>}
          <th>{t("column.player")}</th>
          {!game.hideFinalScore && <th class="number">{game.scoreName}</th>}
          {rating_changes && <th class="number">{t("column.rating")}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((occupant) => {
          const { seat } = occupant;
          return (
            <tr key={seat} class={classes(winners.includes(seat) && "won")}>
              {ranked && <td class="place">{places[seat]}</td>}
              <td>
                <PlayerName seat={seat} name={nameOf(occupant)} />{" "}
                <ResultTags occupant={occupant} result={result} />
                <small>{game.scoreDetails?.(scene, seat)}</small>
              </td>
              {!game.hideFinalScore && <td class="number">{game.score(scene.view, seat)}</td>}
              {rating_changes && <td class="number">{withSign(rating_changes[seat])}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function withSign(change: number | null | undefined): string {
  if (typeof change !== "number") return "";
  return change < 0 ? `−${-change}` : `+${change}`;
}

function ResultTags({ occupant, result }: { occupant: SeatInfo; result: Outcome }) {
  if (result.forfeits.includes(occupant.seat)) {
    return <span class="tag warning">{forfeitTag(occupant)}</span>;
  }
  return (
    <>
      {result.winners.includes(occupant.seat) && <span class="tag gold">{t("tag.winner")}</span>}{" "}
      {occupant.stand_in && <span class="tag">{t("tag.stoodIn")}</span>}
    </>
  );
}
