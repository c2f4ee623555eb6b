import { nameAt } from "../../protocol/table";
import { joinWithAnd, plural } from "../../util/text";
import type { Scene } from "../common/game";
import { playerAt, type Catan, type Piece, type View } from "./model";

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

/** What the viewer should do, or else what is being waited for. */
export function promptFor(scene: Scene<Catan>, building: Piece | null): string {
  const { view, seat, due, legal, table } = scene;
  const player = playerAt(view, seat);
  if (!player || legal.length === 0) {
    return `${joinWithAnd(due.map((one) => nameAt(table, one)))} ${WAITING_TEXTS[view.phase]}`;
  }
  if (!due.includes(player.seat)) {
    const asked = view.offers.some(({ waiting }) => waiting.includes(player.seat));
    return `${nameAt(table, view.on_turn)} ${asked ? "offers you a trade" : "has your counter-offer"}`;
  }
  switch (view.phase) {
    case "setup_settlement":
      return player.settlements.length === 0
        ? "Place your first settlement"
        : "Place your second settlement. It yields your first cards";
    case "setup_road":
      return "Place a road beside your settlement";
    case "roll":
      return player.cards?.playable.length
        ? "Your turn: roll, or play a card first"
        : "Your turn: roll the dice";
    case "discard":
      return `A 7! Discard ${plural(player.discard, "card")}`;
    case "robber":
      return "Move the robber to another tile";
    case "free_roads":
      return `Place ${plural(view.free_roads, "free road")}`;
    case "main":
      return building ? `Place your ${building}` : "Build, trade or end your turn";
    case "over":
      return "";
  }
}
