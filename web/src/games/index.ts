import type { GameKind } from "../protocol/types";
import type { Game } from "./common/game";
import * as registry from "./registry";

/** The type check fails here if the schema has a game that the registry lacks. */
export const games: Record<GameKind, Game> = registry;

export function gameOf(kind: GameKind): Game {
  return games[kind];
}

/** In the order of their titles. */
export function offeredGames(): Game[] {
  return Object.values(games).sort((a, b) => a.title.localeCompare(b.title));
}
