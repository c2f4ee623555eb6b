// Why a control is disabled. The server's list of legal actions decides whether it is.
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import { actionsWithVerb } from "../common/actions";
import type { Scene } from "../common/game";
import { COSTS, missingCards, total } from "./model";
import type { Card, Catan, Hand, Player, Purchase } from "./model";
import { expectedInPhase, refusals } from "./refusals";

/** Why the viewer cannot build, trade or end the turn now. */
export function whyNotNow({ view, seat, table, legal }: Scene<Catan>): string | null {
  if (table.result) return t(refusals.game_over);
  if (table.paused_by) return t("pause.isPaused");
  if (view.on_turn !== seat) {
    const name = nameAt(table, view.on_turn);
    return t(view.short_turn ? "catan.why.shortTurnOf" : "catan.why.turnOf", { name });
  }
  if (view.phase !== "main") return expectedInPhase(view.phase);
  return legal.length === 0 ? t("catan.why.notFromHere") : null;
}

export function whyNotRoll(scene: Scene<Catan>): string | null {
  if (actionsWithVerb(scene.legal, "roll").length > 0) return null;
  if (scene.table.paused_by) return whyNotNow(scene);
  const due = scene.view.phase === "roll" && scene.view.on_turn === scene.seat;
  const done = scene.view.short_turn ? t("catan.why.shortNoRoll") : t("catan.why.rolled");
  return due ? t("catan.why.notFromHere") : (whyNotNow(scene) ?? done);
}

export function whyNotBuy(scene: Scene<Catan>, player: Player, purchase: Purchase): string | null {
  const verb = purchase === "card" ? "buy_card" : (`build_${purchase}` as const);
  const notNow = whyNotNow(scene);
  if (notNow || actionsWithVerb(scene.legal, verb).length > 0) return notNow;
  const missing = whyNotAfford(player.hand, COSTS[purchase]);
  if (purchase === "card") return scene.view.deck === 0 ? t(refusals.deck_empty) : missing;
  const pieces = purchase === "city" ? "cities" : (`${purchase}s` as const);
  if (player.pieces_left[pieces] === 0) return t(`catan.no.no_${purchase}_left`);
  return missing ?? t(`catan.noPlace.${purchase}`);
}

export function whyNotPlay(scene: Scene<Catan>, player: Player, card: Card): string | null {
  if (card === "victory_point") return t("catan.why.neverPlayed");
  if (actionsWithVerb(scene.legal, `play_${card}`).length > 0) return null;
  if (scene.table.paused_by) return whyNotNow(scene);
  const { view, seat } = scene;
  const copies = (cards: Card[] = []) => cards.filter((one) => one === card).length;
  if (view.on_turn === seat && view.card_played) return t(refusals.second_card);
  if (copies(player.cards?.held) === copies(player.cards?.new)) {
    return t(refusals.card_too_new);
  }
  const beforeRoll = view.on_turn === seat && view.phase === "roll";
  return (beforeRoll ? null : whyNotNow(scene)) ?? t("catan.why.noEffect");
}

export function whyNoMoreOffers(player: Player): string | false {
  return player.offers_left === 0 && t(refusals.too_many_offers);
}

/** Why `hand` cannot pay `price`, or null if it can. */
export function whyNotAfford(hand: Hand | null | undefined, price: Hand): string | null {
  const missing = missingCards(hand, price);
  return total(missing) > 0 ? refusals.cannot_pay({ missing }) : null;
}
