import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { capitalize, joinWithAnd, joinWithOr, plural } from "../../util/text";
import type { Scene } from "../common/game";
import { sharedName } from "../common/sharedName";
import { PROTECTED_POINTS, protectedTiles } from "./houseRules";
import { playerAt, type Action, type Catan, type Piece, type Player, type View } from "./model";
import { turnPair } from "./pairedTurns";

const WAITING_TEXTS: Record<View["phase"], string> = {
  setup_settlement: "is placing a settlement",
  setup_road: "is placing a road",
  roll: "is about to roll",
  discard: "must discard",
  robber: "is moving the robber",
  free_roads: "is building free roads",
  main: "is building and trading",
  over: "has finished",
};

/** By the start of an action's verb. */
const SHORT_TURN_TASKS = {
  build: "build",
  buy: "buy a card",
  play: "play a card",
  trade: "trade with the bank",
};

/** More names than this would push the board down a phone's screen. */
const MOST_NAMES = 3;

const PAYMENTS = ["built_road", "built_settlement", "built_city", "bought_card", "traded_bank"];

/** Whether the maker still has the cards is a secret, but everyone sees what the maker pays for. */
function hasPaidSince(log: Catan["event"][], { id }: CatanOffer): boolean {
  const made = log.findLastIndex((one) => one.event === "offered" && one.offer === id);
  return log.slice(made + 1).some(({ event }) => PAYMENTS.includes(event));
}

/** What the viewer should do, or else what is being waited for. */
export function promptFor(scene: Scene<Catan>, building: Piece | null): string {
  const { view, due, legal, table } = scene;
  const player = playerAt(view, scene.seat);
  if (!player || legal.length === 0) {
    const accepted = player && view.offers.findLast((one) => one.accepted.includes(player.seat));
    if (accepted) {
      const maker = nameAt(table, accepted.from);
      return hasPaidSince(scene.log, accepted)
        ? `${maker} has spent cards since, and may not confirm the trade`
        : `Waiting for ${maker} to confirm the trade`;
    }
    return describeWait(scene);
  }
  const name = sharedName(scene);
  if (!due.includes(player.seat)) {
    const onTurn = nameAt(table, view.on_turn);
    return view.offers.some(({ waiting }) => waiting.includes(player.seat))
      ? `${onTurn} offers ${name ?? "you"} a trade`
      : `${onTurn} has ${name ? `${name}’s` : "your"} counter-offer`;
  }
  return addressed(scene, taskOf(scene, player, building));
}

function describeWait(scene: Scene<Catan>): string {
  const { view, due, table } = scene;
  const names =
    due.length > MOST_NAMES
      ? `${due.length} players`
      : joinWithAnd(due.map((one) => nameAt(table, one)));
  const next = view.short_turn && view.phase === "main" ? turnPair(scene)?.nextRoller : undefined;
  if (next === undefined) return `${names} ${WAITING_TEXTS[view.phase]}`;
  const rolls = next === scene.seat && !scene.shared ? "You roll" : `${nameAt(table, next)} rolls`;
  return `${names} has a short turn. ${rolls} next`;
}

/** Puts the player's name before a prompt or a title on a shared screen. */
export function addressed(scene: Scene<Catan>, text: string): string {
  const name = sharedName(scene);
  return name ? `${name}: ${text}` : text;
}

/** Only what the player can do now, so that nobody searches the buttons in vain. */
function describeShortTurn(legal: Action[]): string {
  const possible = Object.entries(SHORT_TURN_TASKS)
    .filter(([verb]) => legal.some((action) => action.do.startsWith(verb)))
    .map(([, task]) => task);
  return possible.length > 0 ? joinWithOr(possible) : "you can afford nothing, so end it";
}

function taskOf(scene: Scene<Catan>, player: Player, building: Piece | null): string {
  const { view, table, shared, legal } = scene;
  switch (view.phase) {
    case "setup_settlement":
      return player.settlements.length === 0
        ? "Place your first settlement"
        : "Place your second settlement. It yields your first cards";
    case "setup_road":
      return "Place a road beside your settlement";
    case "roll": {
      const task = player.cards?.playable.length ? "roll, or play a card first" : "roll the dice";
      return shared ? capitalize(task) : `Your turn: ${task}`;
    }
    case "discard":
      return `A 7! Discard ${plural(player.discard, "card")}`;
    case "robber":
      return protectedTiles(scene).length > 0
        ? `Move the robber, but not beside a player with ${PROTECTED_POINTS} points or fewer`
        : "Move the robber to another tile";
    case "free_roads":
      return `Place ${plural(view.free_roads, "free road")}`;
    case "main": {
      if (building) return `Place your ${building}`;
      if (view.short_turn) {
        const task = describeShortTurn(legal);
        return shared ? `Short turn, ${task}` : `Your short turn: ${task}`;
      }
      const [counter, ...more] = view.offers.filter(({ from }) => from !== player.seat);
      if (legal.some((action) => action.do === "confirm")) {
        return counter
          ? "Confirm a trade, or answer a counter-offer"
          : "Confirm the trade, or play on";
      }
      if (more.length > 0) return `Answer ${more.length + 1} counter-offers, or play on`;
      return counter
        ? `Answer ${nameAt(table, counter.from)}’s counter-offer, or play on`
        : "Build, trade or end your turn";
    }
    case "over":
      return "";
  }
}
