import { effect, signal } from "@preact/signals";
import { connection, me } from "../client/connection";
import type { Socket } from "../client/socket";
import type { GameKind } from "../protocol/types";
import type { Game } from "./common/game";
import { unknownGame } from "./common/unknownGame";
import * as registry from "./registry";

/** The type check fails here if the schema has a game that the registry lacks. */
export const games: Record<GameKind, Game> = registry;

const builtIn = new Map(Object.entries(games));
const custom = signal(new Map<string, Game>());
const unknown = new Map<string, Game>();
/** The server writes them into the page, so that the lobby is right before it has connected. */
const inPage = document.querySelector<HTMLMetaElement>("meta[name=games]")?.content;
const offered = signal(inPage ? inPage.split(" ") : [...builtIn.keys()]);

/** A table's game may be any that its server has, or once had. */
export function gameOf(kind: GameKind): Game {
  const game = builtIn.get(kind) ?? custom.value.get(kind) ?? unknown.get(kind);
  if (game) return game;
  unknown.set(kind, unknownGame(kind));
  return gameOf(kind);
}

/** Any other game's id could be the name of one of the app's own classes. */
export function pageClass(kind: GameKind): string {
  return builtIn.has(kind) ? kind : "generic";
}

/** In the order of their titles. */
export function offeredGames(): Game[] {
  const loaded = offered.value.flatMap((kind) => builtIn.get(kind) ?? custom.value.get(kind) ?? []);
  return loaded.sort((a, b) => a.title.localeCompare(b.title));
}

let lastCatalog = "";

async function loadCustomGames(socket: Socket): Promise<void> {
  const [{ genericGame }, catalog] = await Promise.all([
    import("./generic"),
    socket.request({ type: "catalog" }),
  ]);
  // New games would lose their open dialogs and their boards at each reconnection.
  if (JSON.stringify(catalog.games) === lastCatalog) return;
  lastCatalog = JSON.stringify(catalog.games);
  const made = catalog.games.flatMap((one) => (one.custom ? genericGame(one, one.custom) : []));
  custom.value = new Map(made.map((game) => [game.kind, game]));
}

/** Loads the page for any game, only if the server has one that needs it. */
export function followOfferedGames(onError: () => void): void {
  effect(() => {
    const [socket, kinds] = [connection.value, me.peek()?.games];
    if (!socket || !kinds) return;
    if (kinds.join() !== offered.peek().join()) offered.value = kinds;
    if (kinds.every((kind) => builtIn.has(kind))) return;
    // The next connection tries again.
    loadCustomGames(socket).catch(() => socket === connection.peek() && onError());
  });
}
