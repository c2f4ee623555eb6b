import { games } from "../games";
import { nameAt, occupants } from "../protocol/table";
import type { Outcome, TableInfo } from "../protocol/types";
import { joinWithAnd } from "../util/text";
import { describeForfeit, FORFEITS } from "./forfeits";

function namesAt(table: TableInfo, seats: number[]): string {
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

/** Why the game ended, and who forfeited. It reads the same for every viewer. */
export function describeEnding(table: TableInfo, result: Outcome): string {
  const forfeited = occupants(table).filter(({ seat }) => result.forfeits.includes(seat));
  const forfeits = Object.values(FORFEITS).map((words) => {
    const seats = forfeited.filter((one) => describeForfeit(one) === words).map(({ seat }) => seat);
    const verb = seats.length > 1 ? words.many : words.one;
    return seats.length > 0 && `${namesAt(table, seats)} ${verb}.`;
  });
  return [...forfeits, describeReason(table, result)].filter(Boolean).join(" ");
}

function describeReason(table: TableInfo, { reason, winners, forfeits }: Outcome): string | null {
  const seats = occupants(table).map(({ seat }) => seat);
  const nobodyWins = table.rated ? "Nobody wins, and no rating changes." : "Nobody wins.";
  switch (reason) {
    case "resignation":
      if (forfeits.length === 0) return "The game ended by resignation.";
      return seats.length - forfeits.length > 1 ? "The best of the others wins." : null;
    case "aborted":
      return forfeits.length > 0 ? nobodyWins : `The game was ended early. ${nobodyWins}`;
    case "expired":
      return "Nobody came back to the game.";
    default: {
      const ending = games[table.game].endings[reason] ?? null;
      if (typeof ending !== "function") return ending;
      const others = seats.filter((seat) => !winners.includes(seat));
      return ending({ winners: namesAt(table, winners), losers: namesAt(table, others) });
    }
  }
}
