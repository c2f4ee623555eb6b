import { games } from "../games";
import { namesAt } from "../games/common/winners";
import { occupants } from "../protocol/table";
import type { Outcome, TableInfo } from "../protocol/types";
import { describeForfeit, FORFEITS } from "./forfeits";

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
