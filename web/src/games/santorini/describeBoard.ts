// The board in words, for screen readers.
import { nameAt } from "../../protocol/table";
import { joinWithAnd } from "../../util/text";
import type { Scene } from "../common/game";
import { effectsOnBoard, isCompleteTower, powerStatus, restrictionOf } from "./effects";
import { levelAt, SQUARES, type Santorini, type Square, type View } from "./model";

export function describeBoard({ view, table }: Pick<Scene<Santorini>, "view" | "table">): string {
  const sides = view.workers.map((own, seat) => {
    const workers = own.map((at) => (view.female?.includes(at) ? `${at} (female)` : at));
    const parts = [joinWithAnd(workers) || "no worker", ...powerStatus(view, seat)];
    return `${nameAt(table, seat)}: ${[...parts, restrictionOf(view, seat)].filter(Boolean).join(", ")}`;
  });
  const effects = effectsOnBoard(view).map(
    ({ god, text, squares }) => `${text} ${god === "hera" ? "the rim" : joinWithAnd(squares)}`,
  );
  const buildings = SQUARES.flatMap((square) => describeBuilding(view, square) ?? []);
  return [...sides, ...effects, ...buildings].join(". ");
}

function describeBuilding(view: View, square: Square): string | null {
  const level = levelAt(view, square);
  if (isCompleteTower(view, square)) return `${square} has a complete tower`;
  if (view.domes.includes(square)) return `${square} has a dome on level ${level}`;
  return level > 0 ? `${square} level ${level}` : null;
}
