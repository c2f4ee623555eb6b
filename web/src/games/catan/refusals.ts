import type { Sentences } from "../../protocol/sentences";
import { plural } from "../../util/text";
import { PROTECTED_POINTS } from "./houseRules";
import { CARDS, describeHand, type Catan, type Hand, type Resource, type View } from "./model";

/** What has to happen before anything else in each phase. */
export const EXPECTED_IN_PHASE: Record<View["phase"], string> = {
  setup_settlement: "Place your first pieces on the board.",
  setup_road: "Place your first pieces on the board.",
  roll: "Roll the dice first.",
  discard: "The discards come first.",
  robber: "Move the robber first.",
  free_roads: "Place your free roads on the board.",
  main: "Build, trade or end your turn.",
  over: "The game is over.",
};

export const refusals = {
  game_over: EXPECTED_IN_PHASE.over,
  out_of_turn: "It is not your turn.",
  wrong_phase: ({ phase }) => EXPECTED_IN_PHASE[phase],

  off_the_map: "That place is not on this island.",
  all_sea: "That place is out at sea.",
  edge_taken: "There is a road there already.",
  node_taken: "There is a building there already.",
  too_close: "Buildings must stand at least two corners apart.",
  road_not_connected: "A road must touch one of your roads or buildings.",
  road_blocked: "Another player’s building blocks your road there.",
  setup_road_astray: "This road must touch the settlement that you have just placed.",
  settlement_not_connected: "A settlement must stand on one of your roads.",
  no_settlement_there: "A city replaces a settlement, and you have none there.",
  already_city: "That is a city already.",
  no_road_left: "All your roads are on the board.",
  no_settlement_left: "All your settlements are on the board.",
  no_city_left: "All your cities are on the board.",
  cannot_pay: shortOf,
  bank_short: ({ resource }) => `The bank has too little ${resource}.`,
  deck_empty: "The deck is empty.",

  no_discard_due: "You have nothing to discard.",
  wrong_discard_count: ({ due }) => `Discard exactly ${plural(due, "card")}.`,
  discard_not_held: shortOf,
  robber_at_sea: "The robber must stay on land.",
  robber_stays: "The robber must move to another tile.",
  victim_not_named: "Choose whom to rob.",
  not_a_victim: "You can rob only a player who has cards and a building on that tile.",
  protected_tile: `The friendly robber may not go beside a player with ${PROTECTED_POINTS} points or fewer.`,
  protected_victim: `The friendly robber never steals from a player with ${PROTECTED_POINTS} points or fewer.`,

  card_not_held: ({ card }) => `You have no ${CARDS[card].name} card.`,
  card_too_new: "A card cannot be played on the turn it was bought.",
  second_card: "You have played a card this turn.",
  wrong_plenty_count: ({ due }) => `Take exactly ${plural(due, "card")} from the bank.`,

  short_turn_trade: "In a short turn you can trade only with the bank and harbours.",
  beyond_supply: ({ resource, supply }) => `The game has only ${supply} ${resource}.`,
  gift: "Put at least one card on each side.",
  same_resource: onBothSides,
  wrong_addressees: "An offer must go to another player at this table.",
  too_many_offers: "You have made all ten offers of this turn.",
  no_such_offer: "That offer is no longer open.",
  not_asked: "That offer is not waiting for your answer.",
  not_your_offer: "That offer is not yours.",
  not_accepted: "That player has not accepted your offer.",
  partner_cannot_pay: "The other player no longer has the cards for that trade.",
} satisfies Sentences<Catan["refusal"]>;

function onBothSides({ resource }: { resource: Resource }): string {
  return `A trade cannot have ${resource} on both sides.`;
}

function shortOf({ missing }: { missing: Hand }): string {
  return `You are short of ${describeHand(missing)}.`;
}
