// A game of the history in words, from its stored result alone.
import { isolate, nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeForfeit, FORFEITS } from "../table/forfeits";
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
  const [own, ...others] = occupants(table).filter((seat) => seat.player === player);
  // The seat's result is its last holder's, even if that is a win.
  const former = own ? undefined : table.former_players?.find((one) => one.player === player);
  const handover = former
    ? [`${nameAt(table, former.seat)} took over from ${isolate(former.name)}`]
    : [];
  if (!result) {
    const outcome = former ? "Forfeited" : FORFEITS[own?.forfeit ?? "resigned"].tag;
    return { outcome, won: false, details: ["Still being played", ...handover] };
  }

  const names = (seats: number[]) => joinWithAnd(seats.map((seat) => nameAt(table, seat)));
  const forfeited = occupants(table).filter(({ seat }) => result.forfeits.includes(seat));
  const details = Object.values(FORFEITS).flatMap((words) => {
    const seats = forfeited.filter((one) => describeForfeit(one) === words).map(({ seat }) => seat);
    return seats.length > 0 ? [`${names(seats)} ${seats.length > 1 ? words.many : words.one}`] : [];
  });
  details.unshift(...handover);
  if (table.status === "abandoned") {
    if (result.reason === "expired") details.push("Nobody came back");
    return { outcome: "Called off", won: false, details };
  }

  if (former) {
    details.unshift(`${names(result.winners)} won`);
    return { outcome: "Forfeited", won: false, details };
  }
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
