import { games } from "../games";
import { nameAt, occupants } from "../protocol/table";
import type { Outcome, Reason, TableInfo } from "../protocol/types";
import { joinWithAnd } from "../util/text";

/** The endings that any game can have. The others are in each game's `endings`. */
const TABLE_ENDINGS: Partial<Record<Reason, string>> = {
  resignation: "The game ended by resignation.",
  aborted: "The host ended the game.",
  expired: "Nobody came back to the game.",
};

export function describeWinners(table: TableInfo, { winners }: Outcome, mySeats: number[]): string {
  if (winners.length === 0) return "Game called off";
  if (winners.length === 1 && mySeats.length === 1 && winners[0] === mySeats[0]) return "You win!";
  const names = joinWithAnd(winners.map((seat) => nameAt(table, seat)));
  return `${names} ${winners.length > 1 ? "share the win" : "wins"}`;
}

export function describeEnding(table: TableInfo, { reason, winners }: Outcome): string | undefined {
  const ending = TABLE_ENDINGS[reason] ?? games[table.game].endings[reason];
  if (typeof ending !== "function") return ending;
  const names = (seats: number[]) => joinWithAnd(seats.map((seat) => nameAt(table, seat)));
  const losers = occupants(table).filter(({ seat }) => !winners.includes(seat));
  return ending({ winners: names(winners), losers: names(losers.map(({ seat }) => seat)) });
}
