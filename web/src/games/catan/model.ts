import { joinWithAnd, t } from "../../i18n";
import type * as protocol from "../../protocol/types";

export interface Catan {
  options: protocol.CatanOptions;
  setup: protocol.CatanSetup;
  view: protocol.CatanView;
  action: protocol.CatanAction;
  event: protocol.CatanEvent;
  ending: protocol.CatanWinReason;
  refusal: protocol.CatanRefusal;
}

export type View = Catan["view"];
export type Action = Catan["action"];
export type Player = protocol.CatanPlayer;
export type Resource = protocol.CatanResource;
export type Card = protocol.CatanCard;
export type DeclineReason = protocol.CatanDeclineReason;
type Island = NonNullable<Catan["options"]["island"]>;
type Layout = NonNullable<Catan["options"]["layout"]>;
export type Hand = Partial<Record<Resource, number>>;

export const RESOURCES: Resource[] = ["brick", "wood", "wool", "grain", "ore"];

export const DEFAULT_OPTIONS = {
  points_to_win: 10,
  discard_limit: 7,
  max_turns: 1000,
  roads_cross: false,
  open_hands: false,
  island: "standard" as Island,
  friendly_robber: false,
  no_sevens_rounds: 0,
  layout: "random" as Layout,
};

/** From this many on, the island is large and turns are paired. */
export const PAIRED_PLAYERS = 5;

/** How many cards of each resource there are. */
export const SUPPLY: Record<Island, number> = { standard: 19, large: 24 };

export function islandOf({ options }: Pick<Catan["setup"], "options">): Island {
  return options.island ?? DEFAULT_OPTIONS.island;
}

export type Piece = "road" | "settlement" | "city";
export type Purchase = Piece | "card";

export const COSTS: Record<Purchase, Hand> = {
  road: { brick: 1, wood: 1 },
  settlement: { brick: 1, wood: 1, wool: 1, grain: 1 },
  city: { grain: 2, ore: 3 },
  card: { wool: 1, grain: 1, ore: 1 },
};

/** Such as "ore", for within a sentence. */
export function resourceName(resource: Resource): string {
  return t(`catan.resource.${resource}`);
}

export function cardName(card: Card): string {
  return t(`catan.card.${card}.name`);
}

export function describeAmount(resource: Resource, count: number): string {
  return t("catan.amount", { count, resource: resourceName(resource) });
}

export function playerAt(view: View, seat: number | null): Player | undefined {
  return view.players.find((player) => player.seat === seat);
}

export function count(hand: Hand | null | undefined, resource: Resource): number {
  return hand?.[resource] ?? 0;
}

export function total(hand: Hand): number {
  return RESOURCES.reduce((sum, resource) => sum + count(hand, resource), 0);
}

export function handOf(countOf: (resource: Resource) => number): Hand {
  return Object.fromEntries(RESOURCES.map((resource) => [resource, countOf(resource)]));
}

/** What `hand` lacks to pay `price`. */
export function missingCards(hand: Hand | null | undefined, price: Hand): Hand {
  return handOf((resource) => Math.max(0, count(price, resource) - count(hand, resource)));
}

/** One entry for each card. */
export function toCardList(hand: Hand): Resource[] {
  return RESOURCES.flatMap((resource) => Array<Resource>(count(hand, resource)).fill(resource));
}

export function describeHand(hand: Hand): string {
  const held = RESOURCES.filter((resource) => count(hand, resource) > 0);
  const amounts = held.map((resource) => describeAmount(resource, count(hand, resource)));
  return joinWithAnd(amounts) || t("catan.nothing");
}

/** In how many ways two dice make a number. */
export function waysToRoll(number: number): number {
  return 6 - Math.abs(7 - number);
}
