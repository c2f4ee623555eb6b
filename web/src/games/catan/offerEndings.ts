import { nameAt } from "../../protocol/table";
import type { CatanLapseReason } from "../../protocol/types";
import type { Scene } from "../common/game";
import type { Catan } from "./model";

export const LAPSE_REASONS: Record<CatanLapseReason, string> = {
  declined: "everyone who was asked declined",
  countered: "it was countered",
  replaced: "its maker made another counter-offer",
  traded: "its maker made another trade",
  card_played: "a development card was played",
  turn_ended: "the turn ended",
  game_over: "the game is over",
};

/** What became of an offer that is no longer open. */
export function describeOfferEnding(
  { log, table }: Pick<Scene<Catan>, "log" | "table">,
  id: number,
): string {
  const event = log.findLast((one) => "offer" in one && one.offer === id);
  switch (event?.event) {
    case "lapsed":
      return `Closed: ${LAPSE_REASONS[event.why]}`;
    case "withdrew":
      return `Withdrawn by ${nameAt(table, event.seat)}`;
    case "traded":
      return `${nameAt(table, event.seat)} traded with ${nameAt(table, event.with)}`;
    default:
      return "Closed";
  }
}
