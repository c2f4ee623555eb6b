import { t } from "../../i18n";
import type { Sentences } from "../../protocol/sentences";
import { PROTECTED_POINTS } from "./houseRules";
import {
  cardName,
  describeAmount,
  describeHand,
  resourceName,
  type Catan,
  type Hand,
  type Resource,
  type View,
} from "./model";

/** What has to happen before anything else in each phase. */
export function expectedInPhase(phase: View["phase"]): string {
  if (phase === "over") return t("error.already_over");
  return t(
    `catan.expected.${phase === "setup_settlement" || phase === "setup_road" ? "setup" : phase}`,
  );
}

export const refusals = {
  game_over: "error.already_over",
  out_of_turn: "error.out_of_turn",
  wrong_phase: ({ phase }) => expectedInPhase(phase),

  off_the_map: "catan.no.off_the_map",
  all_sea: "catan.no.all_sea",
  edge_taken: "catan.no.edge_taken",
  node_taken: "catan.no.node_taken",
  too_close: "catan.no.too_close",
  road_not_connected: "catan.no.road_not_connected",
  road_blocked: "catan.no.road_blocked",
  setup_road_astray: "catan.no.setup_road_astray",
  settlement_not_connected: "catan.no.settlement_not_connected",
  no_settlement_there: "catan.no.no_settlement_there",
  already_city: "catan.no.already_city",
  no_road_left: "catan.no.no_road_left",
  no_settlement_left: "catan.no.no_settlement_left",
  no_city_left: "catan.no.no_city_left",
  cannot_pay: shortOf,
  bank_short: ({ resource }) => t("catan.no.bank_short", { resource: resourceName(resource) }),
  deck_empty: "catan.no.deck_empty",

  no_discard_due: "catan.no.no_discard_due",
  wrong_discard_count: (params) => t("catan.no.wrong_discard_count", params),
  discard_not_held: shortOf,
  robber_at_sea: "catan.no.robber_at_sea",
  robber_stays: "catan.no.robber_stays",
  victim_not_named: "catan.no.victim_not_named",
  not_a_victim: "catan.no.not_a_victim",
  protected_tile: () => t("catan.no.protected_tile", { points: PROTECTED_POINTS }),
  protected_victim: () => t("catan.no.protected_victim", { points: PROTECTED_POINTS }),

  card_not_held: ({ card }) => t("catan.no.card_not_held", { card: cardName(card) }),
  card_too_new: "catan.no.card_too_new",
  second_card: "catan.no.second_card",
  wrong_plenty_count: (params) => t("catan.no.wrong_plenty_count", params),

  short_turn_trade: "catan.no.short_turn_trade",
  beyond_supply: ({ resource, supply }) =>
    t("catan.no.beyond_supply", { cards: describeAmount(resource, supply) }),
  gift: "catan.no.gift",
  same_resource: onBothSides,
  wrong_addressees: "catan.no.wrong_addressees",
  too_many_offers: "catan.no.too_many_offers",
  no_such_offer: "catan.no.no_such_offer",
  not_asked: "catan.no.not_asked",
  not_your_offer: "catan.no.not_your_offer",
  not_accepted: "catan.no.not_accepted",
  partner_cannot_pay: "catan.no.partner_cannot_pay",
} satisfies Sentences<Catan["refusal"]>;

function onBothSides({ resource }: { resource: Resource }): string {
  return t("catan.no.same_resource", { resource: resourceName(resource) });
}

function shortOf({ missing }: { missing: Hand }): string {
  return t("catan.no.cannot_pay", { cards: describeHand(missing) });
}
