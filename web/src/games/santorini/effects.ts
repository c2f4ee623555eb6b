// What the powers are doing in a position, for the board, the cards and screen readers.
import { plural } from "../../util/text";
import { godName } from "./cards";
import { isOnRim, levelAt, powerOf, SQUARES, TOP_LEVEL } from "./model";
import type { God, Santorini, Square, View } from "./model";

const TOWERS_FOR_CHRONUS = 5;

/** Squares that a god's power affects, or whose workers it does. */
export interface Effect {
  god: God;
  on: "worker" | "square";
  squares: Square[];
  /** To be followed by the squares. */
  text: string;
}

export function effectsOnBoard(view: View): Effect[] {
  const open = (squares: Square[] = []) => squares.filter((at) => !view.domes.includes(at));
  const hera = [0, 1].some((seat) => powerOf(view, seat) === "hera");
  const effects: Effect[] = [
    { god: "hypnus", on: "worker", squares: view.frozen ?? [], text: "Hypnus freezes" },
    { god: "aphrodite", on: "worker", squares: view.bound ?? [], text: "Aphrodite binds" },
    {
      god: "limus",
      on: "square",
      squares: open(view.domes_only),
      text: "Limus allows only domes on",
    },
    {
      god: "hera",
      on: "square",
      squares: open(hera ? SQUARES.filter(isOnRim) : []),
      text: "Hera lets no enemy win on",
    },
  ];
  return effects.filter(({ squares }) => squares.length > 0);
}

/** What powers have taken off the board, which would otherwise leave no trace. */
export function removalsIn(events: Santorini["event"][]): Effect[] {
  return events.flatMap<Effect>((event) => {
    if (event.event === "block_removed") {
      return { god: "ares", on: "square", squares: [event.at], text: "Ares removed a block from" };
    }
    if (event.event !== "worker_removed") return [];
    const text = `${godName(event.god)} removed the worker on`;
    return { god: event.god, on: "square", squares: [event.at], text };
  });
}

/** What the enemy's power does to a seat's whole turn. */
export function restrictionOf(view: View, seat: number): string | null {
  if (view.barred === seat) return "Cannot move up";
  return view.must_climb && view.mover === seat ? "Must move up" : null;
}

export function isCompleteTower(view: View, square: Square): boolean {
  return view.domes.includes(square) && levelAt(view, square) === TOP_LEVEL;
}

export function hasLostPower(view: View, seat: number): boolean {
  const card = view.gods[seat] ?? "none";
  return view.gods[1 - seat] === "circe" && card !== "none" && powerOf(view, seat) === "none";
}

/** Where a seat's power has come from or gone to, and what it counts. Each is a few words. */
export function powerStatus(view: View, seat: number): string[] {
  const [card, power] = [view.gods[seat], powerOf(view, seat)];
  const status: string[] = [];
  if (hasLostPower(view, seat)) status.push("Power lost to Circe");
  if (power !== card && power !== "none") {
    status.push(`${card === "circe" ? "Holds" : "Drew"} ${godName(power)}`);
  }
  if (power === "morpheus") status.push(plural(view.tokens?.[seat] ?? 0, "token"));
  if (power === "chronus") {
    const towers = view.domes.filter((square) => isCompleteTower(view, square));
    status.push(`${towers.length} of ${TOWERS_FOR_CHRONUS} towers`);
  }
  if (view.extra_turn && view.mover === seat) status.push("Extra turn");
  return status;
}
