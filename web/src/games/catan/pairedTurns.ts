import type { Scene } from "../common/game";
import type { Catan } from "./model";

/** How many places after the roller the player of the short turn sits. */
const SHORT_TURN_DISTANCE = 3;

export interface TurnPair {
  roller: number;
  short: number;
  nextRoller: number;
}

/** Who plays the present pair of turns. Null without paired turns, in setup and after the end. */
export function turnPair({ setup, view }: Pick<Scene<Catan>, "setup" | "view">): TurnPair | null {
  if (!setup.paired_turns || view.turn === 0 || view.phase === "over") return null;
  const { order } = setup;
  const first = order.indexOf(view.on_turn) - (view.short_turn ? SHORT_TURN_DISTANCE : 0);
  const after = (places: number) => order.at((first + places) % order.length) ?? view.on_turn;
  return { roller: after(0), short: after(SHORT_TURN_DISTANCE), nextRoller: after(1) };
}
