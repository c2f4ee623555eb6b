// A game of the history in words, from its stored result alone.
import { nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { joinWithAnd } from "../util/text";

export interface Summary {
  /** Such as "Won +16", or "Ada won" if the player held several seats. */
  outcome: string;
  won: boolean;
  details: string[];
}

const ORDINAL_ENDINGS = ["st", "nd", "rd"];

/** `player` is the one whose history this is. */
export function summarize(table: TableInfo, player: string | undefined): Summary {
  const { result } = table;
  if (!result) return { outcome: "Resigned", won: false, details: ["Still being played"] };

  const names = (seats: number[]) => joinWithAnd(seats.map((seat) => nameAt(table, seat)));
  const resigned = result.forfeits.filter((seat) => table.seats[seat]?.resigned);
  const away = result.forfeits.filter((seat) => !resigned.includes(seat));
  const details = [
    resigned.length > 0 && `${names(resigned)} resigned`,
    away.length > 0 && `${names(away)} stayed away`,
  ].filter((text) => text !== false);
  if (table.status === "abandoned") {
    if (result.reason === "expired") details.push("Nobody came back");
    return { outcome: "Called off", won: false, details };
  }

  const [own, ...others] = occupants(table).filter((seat) => seat.player === player);
  if (!own || others.length > 0) {
    return { outcome: `${names(result.winners)} won`, won: false, details };
  }
  const won = result.winners.includes(own.seat);
  const place = result.places[own.seat];
  const players = occupants(table).length;
  if (!won && players > 2 && place) {
    const ordinal = `${place}${ORDINAL_ENDINGS[place - 1] ?? "th"}`;
    details.unshift(`${ordinal} of ${players}`, `${names(result.winners)} won`);
  }
  const change = result.rating_changes?.[own.seat];
  const points = typeof change === "number" ? ` ${change < 0 ? "−" : "+"}${Math.abs(change)}` : "";
  return { outcome: (won ? "Won" : "Lost") + points, won, details };
}
