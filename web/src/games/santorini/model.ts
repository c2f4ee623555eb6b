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
export type Card = Santorini["setup"]["cards"][number];
export type Square = View["domes"][number];

export const TOP_LEVEL = 3;
export const SQUARE_SIZE = 100;
export const COLUMNS = ["A", "B", "C", "D", "E"];

/** In the order of the view's `heights`. */
export const SQUARES = range(5, 1).flatMap((row) => COLUMNS.map((column) => `${column}${row}`));

export function levelAt(view: View, square: Square): number {
  return Number(view.heights[SQUARES.indexOf(square)]);
}

/** The god whose power a seat has now. Chaos and Circe make it differ from the card. */
export function powerOf(view: View, seat: number): God {
  return view.powers?.[seat] ?? view.gods[seat] ?? "none";
}

export function isOnRim(square: Square): boolean {
  return /[AE15]/.test(square);
}

/** The square on the other side of `middle` from `from`, if the board reaches that far. */
export function squareAcross(from: Square, middle: Square): Square | undefined {
  const [a, b] = [centre(from), centre(middle)];
  return SQUARES.find((square) => {
    const { x, y } = centre(square);
    return x === 2 * b.x - a.x && y === 2 * b.y - a.y;
  });
}

export function areNeighbours(one: Square, other: Square): boolean {
  const [a, b] = [centre(one), centre(other)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === SQUARE_SIZE;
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
