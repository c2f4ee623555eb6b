import type * as protocol from "../../protocol/types";
import { range } from "../../util/range";
import type { Point } from "../common/Spots";

export interface Santorini {
  options: protocol.SantoriniOptions;
  setup: protocol.SantoriniSetup;
  view: protocol.SantoriniView;
  action: protocol.SantoriniAction;
  event: protocol.SantoriniEvent;
  ending: protocol.SantoriniWinReason;
  refusal: protocol.SantoriniRefusal;
}

export type View = Santorini["view"];
export type Action = Santorini["action"];
export type God = protocol.SantoriniGod;
export type Square = View["domes"][number];

export const TOP_LEVEL = 3;
export const SQUARE_SIZE = 100;
export const COLUMNS = ["A", "B", "C", "D", "E"];

/** In the order of the view's `heights`. */
export const SQUARES = range(5, 1).flatMap((row) => COLUMNS.map((column) => `${column}${row}`));

export function levelAt(view: View, square: Square): number {
  return Number(view.heights[SQUARES.indexOf(square)]);
}

/** A1 is at the bottom left, as in telnet. */
export function centre(square: Square): Point {
  const index = SQUARES.indexOf(square);
  return { x: (index % 5) * SQUARE_SIZE, y: (4 - Math.floor(index / 5)) * SQUARE_SIZE };
}

/** How far below its square's centre the top of a tower is drawn. */
export function towerTopOffset(level: number): number {
  return [12, 0, -13, -25][level] ?? 0;
}
