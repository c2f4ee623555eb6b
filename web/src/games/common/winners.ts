import { joinWithAnd, t } from "../../i18n";
import { isDraw, nameAt } from "../../protocol/table";
import type { Outcome, TableInfo } from "../../protocol/types";

/** Such as "Waiting for Ada and Grace". */
export function describeDue(table: TableInfo, due: number[]): string {
  return t("turn.waitingFor", { names: due.map((seat) => nameAt(table, seat)) });
}

export function namesAt(table: TableInfo, seats: number[]): string {
  return joinWithAnd(seats.map((seat) => nameAt(table, seat)));
}

/** `ownSeats` are the viewer's, also those that resigned. A shared screen is never "you". */
export function describeWinners(table: TableInfo, result: Outcome, ownSeats: number[]): string {
  const { winners } = result;
  if (winners.length === 0) return t(isDraw(result) ? "result.draw" : "result.calledOff");
  if (winners.length > 1) return t("result.shared", { names: namesAt(table, winners) });
  const mine = ownSeats.length === 1 && winners[0] === ownSeats[0];
  return mine ? t("result.youWin") : t("result.wins", { name: namesAt(table, winners) });
}
