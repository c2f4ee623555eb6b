import { t } from "../../i18n";
import type { Game, Scene } from "../common/game";
import { levelAt, type Santorini } from "./model";

export const endings: Game<Santorini>["endings"] = {
  climb: (names) => t("santorini.ending.climb", names),
  drop: (names) => t("santorini.ending.drop", names),
  meeting: (names) => t("santorini.ending.meeting", names),
  towers: (names) => t("santorini.ending.towers", names),
  turn_limit: () => t("santorini.ending.turn_limit"),
  no_moves: (names) => t("santorini.ending.no_moves", names),
};

/** What a seat did to end the game on the board, or null if it did nothing of the kind. */
export function scoreDetails({ table, view, log }: Scene<Santorini>, seat: number): string | null {
  const { reason, winners = [] } = table.result ?? {};
  if (!winners.includes(seat)) {
    if (reason !== "no_moves") return null;
    return view.workers[seat]?.length === 0
      ? t("santorini.score.noWorker")
      : t("santorini.score.stuck");
  }
  if (reason === "meeting") return t("santorini.score.met", { squares: view.workers[seat] ?? [] });
  const move = log.findLast((event) => event.event === "moved");
  if (!move || (reason !== "climb" && reason !== "drop")) return null;
  const { from, to } = move;
  const [fromLevel, toLevel] = [levelAt(view, from), levelAt(view, to)];
  return t(`santorini.score.${reason}`, { from, to, fromLevel, toLevel });
}
