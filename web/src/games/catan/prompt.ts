import { joinWithAnd, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import type { Scene } from "../common/game";
import { sharedName } from "../common/sharedName";
import { PROTECTED_POINTS, protectedTiles } from "./houseRules";
import { playerAt, type Catan, type Piece, type Player } from "./model";
import { turnPair } from "./pairedTurns";

/** The starts of the verbs of a short turn's actions. */
const SHORT_TURN_TASKS = ["build", "buy", "play", "trade"] as const;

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
        ? t("catan.prompt.makerSpent", { maker })
        : t("catan.prompt.awaitConfirm", { maker });
    }
    return describeWait(scene);
  }
  const name = sharedName(scene);
  if (!due.includes(player.seat)) {
    const onTurn = nameAt(table, view.on_turn);
    const asked = view.offers.some(({ waiting }) => waiting.includes(player.seat));
    const key = asked ? "catan.prompt.offered" : "catan.prompt.countered";
    return t(key, { onTurn, shared: name !== null, name: name ?? "" });
  }
  return addressed(scene, taskOf(scene, player, building));
}

function describeWait(scene: Scene<Catan>): string {
  const { view, due, table } = scene;
  const names =
    due.length > MOST_NAMES
      ? t("lobby.players", { count: due.length })
      : joinWithAnd(due.map((one) => nameAt(table, one)));
  const next = view.short_turn && view.phase === "main" ? turnPair(scene)?.nextRoller : undefined;
  if (next === undefined) return t(`catan.wait.${view.phase}`, { names, count: due.length });
  const you = next === scene.seat && !scene.shared;
  return t("catan.wait.shortTurn", { names, you, next: nameAt(table, next) });
}

/** Puts the player's name before a prompt or a title on a shared screen. */
export function addressed(scene: Scene<Catan>, text: string): string {
  const name = sharedName(scene);
  return name ? t("common.addressed", { name, text }) : text;
}

/** Only what the player can do now, so that nobody searches the buttons in vain. */
function describeShortTurn({ legal, shared = false }: Scene<Catan>): string {
  const tasks = SHORT_TURN_TASKS.filter((verb) =>
    legal.some((action) => action.do.startsWith(verb)),
  ).map((verb) => t(`catan.task.${verb}`));
  return tasks.length > 0
    ? t("catan.prompt.shortTurn", { shared, tasks })
    : t("catan.prompt.emptyShortTurn", { shared });
}

function taskOf(scene: Scene<Catan>, player: Player, building: Piece | null): string {
  const { view, table, shared = false, legal } = scene;
  switch (view.phase) {
    case "setup_settlement":
      return player.settlements.length === 0
        ? t("catan.prompt.firstSettlement")
        : t("catan.prompt.secondSettlement");
    case "setup_road":
      return t("catan.prompt.firstRoad");
    case "roll":
      return t(player.cards?.playable.length ? "catan.prompt.rollOrCard" : "catan.prompt.roll", {
        shared,
      });
    case "discard":
      return t("catan.prompt.discard", { count: player.discard });
    case "robber":
      return protectedTiles(scene).length > 0
        ? t("catan.prompt.friendlyRobber", { points: PROTECTED_POINTS })
        : t("catan.prompt.robber");
    case "free_roads":
      return t("catan.prompt.freeRoads", { count: view.free_roads });
    case "main": {
      if (building) return t("catan.prompt.place", { piece: building });
      if (view.short_turn) return describeShortTurn(scene);
      const [counter, ...more] = view.offers.filter(({ from }) => from !== player.seat);
      if (legal.some((action) => action.do === "confirm")) {
        return counter ? t("catan.prompt.confirmOrAnswer") : t("catan.prompt.confirm");
      }
      if (more.length > 0) return t("catan.prompt.answerMany", { count: more.length + 1 });
      return counter
        ? t("catan.prompt.answer", { name: nameAt(table, counter.from) })
        : t("catan.prompt.main");
    }
    case "over":
      return "";
  }
}
