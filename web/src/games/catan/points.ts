import { t } from "../../i18n";
import { playerAt, type View } from "./model";

const AWARD_POINTS = 2;

/** Where a player's points come from, as in "2 settlements (2) · Longest Road (2)". */
export function describePoints(view: View, seat: number): string {
  const player = playerAt(view, seat);
  if (!player) return "";
  const [settlements, cities] = [player.settlements.length, player.cities.length];
  const cards = player.cards?.held.filter((card) => card === "victory_point").length ?? 0;
  const sources: [string, number][] = [
    [t("catan.points.settlements", { count: settlements }), settlements],
    [t("catan.points.cities", { count: cities }), 2 * cities],
    [t("catan.longestRoad"), view.longest_road === seat ? AWARD_POINTS : 0],
    [t("catan.largestArmy"), view.largest_army === seat ? AWARD_POINTS : 0],
    [t("catan.points.cards", { count: cards }), cards],
  ];
  return sources
    .filter(([, points]) => points > 0)
    .map(([source, points]) => `${source} (${points})`)
    .join(" · ");
}
