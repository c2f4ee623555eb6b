// A hint or a better move: in words, and on the board.
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { Scene } from "../common/game";
import { alongEdge, centre, describePlace, hexagon, RADIUS, translate } from "./geometry";
import {
  describeAmount,
  describeHand,
  playerAt,
  resourceName,
  type Action,
  type Catan,
} from "./model";

export function describeAction(action: Action, scene: Scene<Catan>): string {
  const { setup, view, table } = scene;
  switch (action.do) {
    case "roll":
      return t("catan.do.roll");
    case "build_road":
      return t("catan.do.road");
    case "build_settlement":
      return t("catan.do.settlement", { place: describePlace(setup, action.at) });
    case "build_city":
      return t("catan.do.city", { place: describePlace(setup, action.at) });
    case "buy_card":
      return t("catan.do.buy");
    case "discard":
      return t("catan.do.discard", { cards: describeHand(action.cards) });
    case "move_robber": {
      const place = describePlace(setup, action.to);
      return typeof action.rob === "number"
        ? t("catan.do.rob", { place, name: nameAt(table, action.rob) })
        : t("catan.do.robber", { place });
    }
    case "play_knight":
      return t("catan.do.knight");
    case "play_road_building":
      return t("catan.do.roadBuilding");
    case "play_year_of_plenty":
      return t("catan.do.plenty", { cards: describeHand(action.take) });
    case "play_monopoly":
      return t("catan.do.monopoly", { resource: resourceName(action.resource) });
    case "trade_bank": {
      const rate = playerAt(view, view.on_turn)?.rates[action.give];
      const give = rate ? describeAmount(action.give, rate) : resourceName(action.give);
      return t("catan.do.bank", { give, get: describeAmount(action.get, 1) });
    }
    case "offer":
      return t("catan.do.offer", {
        give: describeHand(action.give),
        get: describeHand(action.get),
      });
    case "counter":
      return t("catan.do.counter", {
        give: describeHand(action.give),
        get: describeHand(action.get),
      });
    case "accept":
    case "decline": {
      const from = view.offers.find(({ id }) => id === action.offer)?.from;
      const known = from !== undefined;
      return t(`catan.do.${action.do}`, { known, name: known ? nameAt(table, from) : "" });
    }
    case "confirm":
      return t("catan.do.confirm", { name: nameAt(table, action.with) });
    case "withdraw":
      return t("catan.do.withdraw");
    case "end_turn":
      return t("catan.do.end");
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
