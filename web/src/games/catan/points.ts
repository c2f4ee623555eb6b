import { plural } from "../../util/text";
import { playerAt, type View } from "./model";

const AWARD_POINTS = 2;

/** Where a player's points come from, as in "2 settlements (2) · Longest Road (2)". */
export function describePoints(view: View, seat: number): string {
  const player = playerAt(view, seat);
  if (!player) return "";
  const [settlements, cities] = [player.settlements.length, player.cities.length];
  const cards = player.cards?.held.filter((card) => card === "victory_point").length ?? 0;
  const sources: [string, number][] = [
    [plural(settlements, "settlement"), settlements],
    [plural(cities, "city", "cities"), 2 * cities],
    ["Longest Road", view.longest_road === seat ? AWARD_POINTS : 0],
    ["Largest Army", view.largest_army === seat ? AWARD_POINTS : 0],
    [plural(cards, "Victory Point card"), cards],
  ];
  return sources
    .filter(([, points]) => points > 0)
    .map(([source, points]) => `${source} (${points})`)
    .join(" · ");
}
