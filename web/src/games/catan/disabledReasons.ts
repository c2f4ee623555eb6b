// Why a control is disabled. The server's list of legal actions decides whether it is.
import { nameAt } from "../../protocol/table";
import { actionsWithVerb } from "../common/actions";
import type { Scene } from "../common/game";
import { COSTS, missingCards, total } from "./model";
import type { Card, Catan, Hand, Player, Purchase } from "./model";
import { EXPECTED_IN_PHASE, refusals } from "./refusals";

const NOT_FROM_HERE = "You cannot play from here just now.";
const PAUSED = "The game is paused.";

/** Why the viewer cannot build, trade or end the turn now. */
export function whyNotNow({ view, seat, table, legal }: Scene<Catan>): string | null {
  if (table.result) return refusals.game_over;
  if (table.paused_by) return PAUSED;
  const turn = view.short_turn ? "short turn" : "turn";
  if (view.on_turn !== seat) return `It is ${nameAt(table, view.on_turn)}’s ${turn}.`;
  if (view.phase !== "main") return EXPECTED_IN_PHASE[view.phase];
  return legal.length === 0 ? NOT_FROM_HERE : null;
}

export function whyNotRoll(scene: Scene<Catan>): string | null {
  if (actionsWithVerb(scene.legal, "roll").length > 0) return null;
  if (scene.table.paused_by) return whyNotNow(scene);
  const due = scene.view.phase === "roll" && scene.view.on_turn === scene.seat;
  const done = scene.view.short_turn
    ? "A short turn has no roll."
    : "You have rolled in this turn.";
  return due ? NOT_FROM_HERE : (whyNotNow(scene) ?? done);
}

const NO_PLACE = {
  road: "Your roads have nowhere to go.",
  settlement: "Build a road to a corner that is two steps from every building.",
  city: "A city replaces a settlement, and you have none.",
};

export function whyNotBuy(scene: Scene<Catan>, player: Player, purchase: Purchase): string | null {
  const verb = purchase === "card" ? "buy_card" : (`build_${purchase}` as const);
  const notNow = whyNotNow(scene);
  if (notNow || actionsWithVerb(scene.legal, verb).length > 0) return notNow;
  const missing = whyNotAfford(player.hand, COSTS[purchase]);
  if (purchase === "card") return scene.view.deck === 0 ? refusals.deck_empty : missing;
  const pieces = purchase === "city" ? "cities" : (`${purchase}s` as const);
  if (player.pieces_left[pieces] === 0) return `All your ${pieces} are on the board.`;
  return missing ?? NO_PLACE[purchase];
}

export function whyNotPlay(scene: Scene<Catan>, player: Player, card: Card): string | null {
  if (card === "victory_point") return "It counts already, and is never played.";
  if (actionsWithVerb(scene.legal, `play_${card}`).length > 0) return null;
  if (scene.table.paused_by) return whyNotNow(scene);
  const { view, seat } = scene;
  const copies = (cards: Card[] = []) => cards.filter((one) => one === card).length;
  if (view.on_turn === seat && view.card_played) return refusals.second_card;
  if (copies(player.cards?.held) === copies(player.cards?.new)) {
    return refusals.card_too_new;
  }
  const beforeRoll = view.on_turn === seat && view.phase === "roll";
  return (beforeRoll ? null : whyNotNow(scene)) ?? "It would have no effect now.";
}

export function whyNoMoreOffers(player: Player): string | false {
  return player.offers_left === 0 && refusals.too_many_offers;
}

/** Why `hand` cannot pay `price`, or null if it can. */
export function whyNotAfford(hand: Hand | null | undefined, price: Hand): string | null {
  const missing = missingCards(hand, price);
  return total(missing) > 0 ? refusals.cannot_pay({ missing }) : null;
}
