// The board in words, for screen readers.
import { joinWithAnd, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { Scene } from "../common/game";
import { effectsOnBoard, isCompleteTower, powerStatus, restrictionOf } from "./effects";
import { levelAt, SQUARES, type Santorini, type Square, type View } from "./model";

export function describeBoard({ view, table }: Pick<Scene<Santorini>, "view" | "table">): string {
  const sides = view.workers.map((own, seat) => {
    const workers = own.map((at) =>
      view.female?.includes(at) ? t("santorini.board.female", { at }) : at,
    );
    const parts = [
      joinWithAnd(workers) || t("santorini.board.noWorker"),
      ...powerStatus(view, seat),
    ];
    return `${nameAt(table, seat)}: ${[...parts, restrictionOf(view, seat)].filter(Boolean).join(", ")}`;
  });
  const effects = effectsOnBoard(view).map(({ god, describe, squares }) =>
    god === "hera" ? t("santorini.effect.heraRim") : describe(squares),
  );
  const buildings = SQUARES.flatMap((square) => describeBuilding(view, square) ?? []);
  return [...sides, ...effects, ...buildings].join(". ");
}

function describeBuilding(view: View, square: Square): string | null {
  const level = levelAt(view, square);
  if (isCompleteTower(view, square)) return t("santorini.board.tower", { square });
  if (view.domes.includes(square)) return t("santorini.board.dome", { square, level });
  return level > 0 ? t("santorini.board.level", { square, level }) : null;
}
