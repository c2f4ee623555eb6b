// How each pairing of gods fares when the bot plays itself.
import type { God, View } from "./model";

/** By the gods of seat 0 and seat 1, the percent of games that seat 0 wins. */
export type Pairings = Partial<Record<God, Partial<Record<God, number>>>>;

/** How many points from 50% a pairing is still fair, and from where on it is lopsided. */
const FAIR_WITHIN = 10;
const LOPSIDED_FROM = 25;

export interface Odds {
  /** How often the god in question wins. */
  percent: number;
  verdict: "fair" | "uneven" | "lopsided";
}

function judge(percent: number): Odds {
  const lead = Math.abs(percent - 50);
  if (lead <= FAIR_WITHIN) return { percent, verdict: "fair" };
  return { percent, verdict: lead >= LOPSIDED_FROM ? "lopsided" : "uneven" };
}

/** The odds of `god` in `seat`, or null for a pairing that was not measured. */
export function oddsOf(pairings: Pairings, god: God, seat: number, rival: God): Odds | null {
  const firstWins = seat === 0 ? pairings[god]?.[rival] : pairings[rival]?.[god];
  if (firstWins === undefined) return null;
  return judge(seat === 0 ? firstWins : 100 - firstWins);
}

/** The god that `god` would face if the mover picked it now, if that is known. */
export function rivalOf({ mover, gods, offered = [] }: View, god: God): God | undefined {
  return gods[1 - mover] ?? offered.find((other) => other !== god);
}

/** The mover's odds if they pick or offer `god` now, or null while its rival is not known. */
export function oddsOfPick(pairings: Pairings, view: View, god: God): Odds | null {
  const rival = rivalOf(view, god);
  if (!rival) return null;
  if (view.step !== "offer") return oddsOf(pairings, god, view.mover, rival);
  // Seat 0 will take the better card of the two.
  const [taken, left] = [oddsOf(pairings, god, 0, rival), oddsOf(pairings, god, 1, rival)];
  if (!taken || !left) return null;
  return judge(Math.min(100 - taken.percent, left.percent));
}
