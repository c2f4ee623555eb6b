import { nameAt } from "../../protocol/table";
import type { Outcome, TableInfo } from "../../protocol/types";
import { joinWithAnd } from "../../util/text";

export function namesAt(table: TableInfo, seats: number[]): string {
  return joinWithAnd(seats.map((seat) => nameAt(table, seat)));
}

/** `ownSeats` are the viewer's, also those that resigned. A shared screen is never "you". */
export function describeWinners(
  table: TableInfo,
  { winners }: Outcome,
  ownSeats: number[],
): string {
  if (winners.length === 0) return "Game called off";
  if (winners.length > 1) return `${namesAt(table, winners)} share the win`;
  const mine = ownSeats.length === 1 && winners[0] === ownSeats[0];
  return mine ? "You win!" : `${namesAt(table, winners)} wins`;
}
