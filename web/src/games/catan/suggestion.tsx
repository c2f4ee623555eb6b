// A hint or a better move: in words, and on the board.
import { nameAt } from "../../protocol/table";
import type { Scene } from "../common/game";
import { alongEdge, centre, describePlace, hexagon, RADIUS, translate } from "./geometry";
import { describeHand, playerAt, type Action, type Catan } from "./model";

export function describeAction(action: Action, scene: Scene<Catan>): string {
  const { setup, view, table } = scene;
  const offerOf = (id: number) => {
    const from = view.offers.find((offer) => offer.id === id)?.from;
    return from === undefined ? "the offer" : `${nameAt(table, from)}’s offer`;
  };
  switch (action.do) {
    case "roll":
      return "roll";
    case "build_road":
      return "build a road";
    case "build_settlement":
      return `settle by ${describePlace(setup, action.at)}`;
    case "build_city":
      return `build a city by ${describePlace(setup, action.at)}`;
    case "buy_card":
      return "buy a card";
    case "discard":
      return `discard ${describeHand(action.cards)}`;
    case "move_robber": {
      const victim = typeof action.rob === "number" ? ` and rob ${nameAt(table, action.rob)}` : "";
      return `move the robber to ${describePlace(setup, action.to)}${victim}`;
    }
    case "play_knight":
      return "play a Knight";
    case "play_road_building":
      return "play Road Building";
    case "play_year_of_plenty":
      return `play Year of Plenty for ${describeHand(action.take)}`;
    case "play_monopoly":
      return `play Monopoly on ${action.resource}`;
    case "trade_bank": {
      const rate = playerAt(view, view.on_turn)?.rates[action.give];
      return `trade ${rate ?? ""} ${action.give} for 1 ${action.get} at the bank`;
    }
    case "offer":
      return `offer ${describeHand(action.give)} for ${describeHand(action.get)}`;
    case "counter":
      return `counter with ${describeHand(action.give)} for ${describeHand(action.get)}`;
    case "accept":
    case "decline":
      return `${action.do} ${offerOf(action.offer)}`;
    case "confirm":
      return `trade with ${nameAt(table, action.with)}`;
    case "withdraw":
      return "withdraw the offer";
    case "end_turn":
      return "end the turn";
  }
}

function Mark({ action }: { action: Action }) {
  if (action.do === "move_robber") {
    return <polygon points={hexagon(RADIUS - 10)} transform={translate(centre(action.to))} />;
  }
  if (!("at" in action)) return null;
  const place = translate(centre(action.at));
  if (action.do !== "build_road") return <circle r="24" transform={place} />;
  const turned = `${place} ${alongEdge(action.at)}`;
  return <rect x="-24" y="-11" width="48" height="22" rx="11" transform={turned} />;
}

export function Suggestion({ scene }: { scene: Scene<Catan> }) {
  return (
    <g class="suggestion">
      {scene.suggestion?.actions.map((action, index) => (
        <Mark key={index} action={action} />
      ))}
    </g>
  );
}
