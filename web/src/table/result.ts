import { gameOf } from "../games";
import { namesAt } from "../games/common/winners";
import { t } from "../i18n";
import { isDraw, occupants } from "../protocol/table";
import type { Outcome, TableInfo } from "../protocol/types";
import { paragraph } from "../util/text";
import { describeForfeits } from "./forfeits";

/** Why the game ended, and who forfeited. It reads the same for every viewer. */
export function describeEnding(table: TableInfo, result: Outcome): string {
  const forfeits = describeForfeits(table, result).map((text) => t("common.sentence", { text }));
  return paragraph(...forfeits, describeReason(table, result));
}

function describeReason(table: TableInfo, result: Outcome): string | null {
  const { reason, winners, forfeits } = result;
  if (isDraw(result)) return t("ending.draw");
  const seats = occupants(table).map(({ seat }) => seat);
  const nobodyWins = table.rated ? t("ending.nobodyRated") : t("ending.nobody");
  switch (reason) {
    case "resignation":
      if (forfeits.length === 0) return t("ending.resignation");
      return seats.length - forfeits.length > 1 ? t("ending.bestOfOthers") : null;
    case "aborted":
      return forfeits.length > 0 ? nobodyWins : t("ending.early", { nobodyWins });
    case "expired":
      return t("ending.expired");
    default: {
      const ending = gameOf(table.game).endings[reason] ?? null;
      if (typeof ending !== "function") return ending;
      const others = seats.filter((seat) => !winners.includes(seat));
      return ending({
        winners: namesAt(table, winners),
        losers: namesAt(table, others),
        count: winners.length,
      });
    }
  }
}
