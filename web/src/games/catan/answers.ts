// What the players who were asked have said to an offer.
import { t } from "../../i18n";
import type { CatanOffer } from "../../protocol/types";
import type { Catan, DeclineReason } from "./model";

export const DECLINE_REASONS: DeclineReason[] = [
  "no_such_card",
  "not_enough",
  "too_close_to_winning",
];

/** The whole table reads it, so none says "you". */
export function describeReason(reason: DeclineReason): string {
  return t(`catan.reason.${reason}`);
}

export function reasonOf({ reasons }: CatanOffer, seat: number): DeclineReason | undefined {
  return reasons?.find((one) => one.seat === seat)?.reason;
}

export function describeAnswer({ accepted, waiting, countered }: CatanOffer, seat: number): string {
  if (accepted.includes(seat)) return t("catan.answer.accepts");
  if (waiting.includes(seat)) return t("catan.answer.thinking");
  return countered?.includes(seat) ? t("catan.answer.counters") : t("catan.answer.declines");
}

/**
 * An offer that ended because nobody took it, with all its answers, if any of them has a reason.
 * They come from the log, because the last answer takes the offer out of the view.
 */
export function withLastAnswers(offer: CatanOffer, log: Catan["event"][]): CatanOffer | null {
  const events = log.filter((one) => "offer" in one && one.offer === offer.id);
  const end = events.at(-1);
  if (end?.event !== "lapsed" || (end.why !== "declined" && end.why !== "countered")) return null;
  const declines = events.filter((one) => one.event === "declined");
  const reasons = declines.flatMap(({ seat, reason }) => (reason ? { seat, reason } : []));
  if (reasons.length === 0) return null;
  return {
    ...offer,
    waiting: [],
    accepted: [],
    declined: declines.map(({ seat }) => seat),
    countered: declines.filter(({ countered }) => countered).map(({ seat }) => seat),
    reasons,
  };
}
