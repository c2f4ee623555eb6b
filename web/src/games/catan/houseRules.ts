// What the house rules mean for the present position.
import { actionsWithVerb } from "../common/actions";
import type { Scene } from "../common/game";
import type { Catan, Player, View } from "./model";

/** The friendly robber spares a player who shows no more than this. */
export const PROTECTED_POINTS = 2;

type Position = Pick<Scene<Catan>, "setup" | "view">;

function isProtected({ points, cards }: Player): boolean {
  const hidden = cards?.held.filter((card) => card === "victory_point").length ?? 0;
  return points - hidden <= PROTECTED_POINTS;
}

/** The tiles that the viewer may not move the robber to now, each with the seats it would hurt. */
export function protectedTiles({
  setup,
  view,
  legal,
}: Position & Pick<Scene<Catan>, "legal">): { at: string; seats: number[] }[] {
  const allowed = actionsWithVerb(legal, "move_robber").map(({ to }) => to);
  if (allowed.length === 0) return [];
  const spared = view.players.filter((one) => one.seat !== view.on_turn && isProtected(one));
  const seatsAt = (tile: string) =>
    spared
      .filter(({ settlements, cities }) =>
        [...settlements, ...cities].some((node) => node.includes(tile)),
      )
      .map(({ seat }) => seat);
  return setup.tiles
    .filter(({ at, terrain }) => terrain !== "sea" && at !== view.robber && !allowed.includes(at))
    .map(({ at }) => ({ at, seats: seatsAt(at) }));
}

/** How many of the game's first rolls cannot be a 7. */
export function rollsWithoutSevens({ options, order }: Catan["setup"]): number {
  return (options.no_sevens_rounds ?? 0) * order.length;
}

/** How many of those are still to come. */
export function rollsLeftWithoutSevens({ setup, view }: Position): number {
  return Math.max(0, rollsWithoutSevens(setup) - rollsMade(view));
}

function rollsMade({ turn, rolled }: View): number {
  return Math.max(0, rolled ? turn : turn - 1);
}
