import type { SeatInfo } from "../protocol/types";

/** A tag, and what follows the name of one player or of several in a sentence. */
export interface ForfeitWords {
  tag: string;
  one: string;
  many: string;
}

const words = (tag: string, one: string, many = one): ForfeitWords => ({ tag, one, many });

export const FORFEITS = {
  resigned: words("Resigned", "resigned"),
  banned: words("Banned", "was banned by the host", "were banned by the host"),
  timed_out: words("Timed out", "ran out of time three times in a row"),
  stayed_away: words("Stayed away", "stayed away"),
};

/** For a seat that is `resigned`, or among a result's `forfeits`. */
export function describeForfeit({ resigned, forfeit }: SeatInfo): ForfeitWords {
  return FORFEITS[forfeit ?? (resigned ? "resigned" : "stayed_away")];
}
