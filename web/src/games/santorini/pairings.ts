// How each pairing of gods fares when the bot plays itself.
import type { God, View } from "./model";
import pairings from "./pairings.json" with { type: "json" };

const FIRST_SEAT_WINS: Partial<Record<God, Partial<Record<God, number>>>> = pairings;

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
export function oddsOf(god: God, seat: number, rival: God): Odds | null {
  const firstWins = seat === 0 ? FIRST_SEAT_WINS[god]?.[rival] : FIRST_SEAT_WINS[rival]?.[god];
  if (firstWins === undefined) return null;
  return judge(seat === 0 ? firstWins : 100 - firstWins);
}

/** The odds of `god` if the mover picks it now, or null while its rival is not known. */
export function oddsOfPick({ step, mover, gods, offered = [] }: View, god: God): Odds | null {
  const rival = gods[1 - mover] ?? offered.find((other) => other !== god);
  if (!rival) return null;
  if (step !== "offer") return oddsOf(god, mover, rival);
  // Seat 0 will take the better card of the two.
  const [taken, left] = [oddsOf(god, 0, rival), oddsOf(god, 1, rival)];
  if (!taken || !left) return null;
  return taken.percent >= 100 - left.percent ? taken : left;
}
