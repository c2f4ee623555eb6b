import type { GameKind } from "../protocol/types";
import type { Game } from "./common/game";
import * as registry from "./registry";

/** The type check fails here if the schema has a game that the registry lacks. */
export const games: Record<GameKind, Game> = registry;

export const gamesByTitle = Object.values(games).sort((a, b) => a.title.localeCompare(b.title));
