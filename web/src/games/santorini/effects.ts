// What the powers are doing in a position, for the board, the cards and screen readers.
import { t } from "../../i18n";
import { godName } from "./cards";
import { isOnRim, levelAt, powerOf, SQUARES, TOP_LEVEL } from "./model";
import type { God, Santorini, Square, View } from "./model";

const TOWERS_FOR_CHRONUS = 5;

/** Squares that a god's power affects, or whose workers it does. */
export interface Effect {
  god: God;
  on: "worker" | "square";
  squares: Square[];
  /** What it does to some of its squares. */
  describe: (squares: string[]) => string;
}

export function effectsOnBoard(view: View): Effect[] {
  const open = (squares: Square[] = []) => squares.filter((at) => !view.domes.includes(at));
  const hera = [0, 1].some((seat) => powerOf(view, seat) === "hera");
  const effect = (
    god: "hypnus" | "aphrodite" | "limus" | "hera",
    on: Effect["on"],
    squares: Square[],
  ): Effect => ({
    god,
    on,
    squares,
    describe: (squares) => t(`santorini.effect.${god}`, { squares }),
  });
  const effects = [
    effect("hypnus", "worker", view.frozen ?? []),
    effect("aphrodite", "worker", view.bound ?? []),
    effect("limus", "square", open(view.domes_only)),
    effect("hera", "square", open(hera ? SQUARES.filter(isOnRim) : [])),
  ];
  return effects.filter(({ squares }) => squares.length > 0);
}

/** What powers have taken off the board, which would otherwise leave no trace. */
export function removalsIn(events: Santorini["event"][]): Effect[] {
  return events.flatMap<Effect>((event) => {
    if (event.event === "block_removed") {
      const describe = () => t("santorini.effect.blockRemoved", { at: event.at });
      return { god: "ares", on: "square", squares: [event.at], describe };
    }
    if (event.event !== "worker_removed") return [];
    const describe = () =>
      t("santorini.effect.workerRemoved", { god: godName(event.god), at: event.at });
    return { god: event.god, on: "square", squares: [event.at], describe };
  });
}

/** What the enemy's power does to a seat's whole turn. */
export function restrictionOf(view: View, seat: number): string | null {
  if (view.barred === seat) return t("santorini.status.barred");
  return view.must_climb && view.mover === seat ? t("santorini.status.mustClimb") : null;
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
  if (hasLostPower(view, seat)) status.push(t("santorini.status.lost"));
  if (power !== card && power !== "none") {
    status.push(
      t(card === "circe" ? "santorini.status.holds" : "santorini.status.drew", {
        god: godName(power),
      }),
    );
  }
  if (power === "morpheus")
    status.push(t("santorini.status.tokens", { count: view.tokens?.[seat] ?? 0 }));
  if (power === "chronus") {
    const towers = view.domes.filter((square) => isCompleteTower(view, square));
    status.push(t("santorini.status.towers", { count: towers.length, goal: TOWERS_FOR_CHRONUS }));
  }
  if (view.extra_turn && view.mover === seat) status.push(t("santorini.status.extraTurn"));
  return status;
}
