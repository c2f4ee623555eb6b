import type * as wire from "../../protocol";
import { range } from "../../ui/words";
import type { Point } from "../Spots";

export interface Santorini {
  options: wire.SantoriniOptions;
  setup: wire.SantoriniSetup;
  view: wire.SantoriniView;
  action: wire.SantoriniAction;
  event: wire.SantoriniEvent;
}

export type View = Santorini["view"];
export type Action = Santorini["action"];
export type God = wire.SantoriniGod;
export type Square = View["domes"][number];

export const CELL = 100;
export const COLUMNS = ["A", "B", "C", "D", "E"];

/** In the order of the view's `heights`. */
export const SQUARES = range(5, 1).flatMap((row) => COLUMNS.map((column) => `${column}${row}`));

export function levelAt(view: View, square: Square): number {
  return Number(view.heights[SQUARES.indexOf(square)]);
}

/** A1 is at the bottom left, as in telnet. */
export function centre(square: Square): Point {
  const index = SQUARES.indexOf(square);
  return { x: (index % 5) * CELL, y: (4 - Math.floor(index / 5)) * CELL };
}

/** How far below its square's centre the top of a tower is drawn. */
export function surface(level: number): number {
  return [12, 0, -13, -25][level] ?? 0;
}
