// Which player this browser is.
import { computed, signal } from "@preact/signals";
import { inOneTabAtATime } from "../browser/oneTabAtATime";
import { LINK_PAGE, path } from "../browser/router";
import { storedSignal } from "../browser/storage";
import type { Welcome } from "../protocol/types";
import { hasErrorCode, type Socket } from "./socket";
import { isEnded, keepToken, playerId, playerName, storedTokens } from "./tokens";

export { playerName };

/** Why the page has no player, and waits for the person in place of making one. */
export type NoPlayer = "not_needed_yet" | "join_code_needed" | "unknown_token" | "signed_out";

/** The later player about whom the person has been told. */
export const explainedPlayer = storedSignal<string | null>("explainedPlayer", null);
/** Whether the server refused a stored token on this connection. */
const tokenRefused = signal(false);

export const me = signal<Welcome | null>(null);
export const noPlayer = signal<NoPlayer | null>(null);

/** Whether the person must still be told that they play as a later player. */
export const playerIsUnknown = computed(
  () => tokenRefused.value && !!me.value && me.value.player !== explainedPlayer.value,
);

export function dismissUnknownPlayer(): void {
  explainedPlayer.value = me.value?.player ?? null;
}

/** Says `hello` as the oldest player that the server knows, or on a first visit as a new one. */
export async function identify(socket: Socket): Promise<Welcome | NoPlayer> {
  const refused = new Set<string>();
  const outcome =
    (await tryStoredTokens(socket, refused)) ??
    whyNotCreate() ??
    (await inOneTabAtATime(
      "newPlayer",
      async () => (await tryStoredTokens(socket, refused)) ?? createPlayer(socket, refused),
    ));
  tokenRefused.value = refused.size > 0;
  return outcome;
}

export function saveIdentity(welcome: Welcome): void {
  me.value = welcome;
  playerId.value = welcome.player;
  playerName.value = welcome.name;
}

function whyNotCreate(): NoPlayer | null {
  const newest = storedTokens().at(-1);
  if (newest !== undefined) return isEnded(newest) ? "signed_out" : "unknown_token";
  return path.peek() === LINK_PAGE ? "not_needed_yet" : null;
}

async function tryStoredTokens(socket: Socket, refused: Set<string>): Promise<Welcome | null> {
  for (const token of storedTokens().filter((one) => !refused.has(one))) {
    try {
      if (!isEnded(token)) return await socket.request({ type: "hello", token });
    } catch (error) {
      // A server for members only may answer an unknown token by asking for its join code.
      if (!hasErrorCode(error, "bad_token", "forbidden")) throw error;
    }
    refused.add(token);
  }
  return null;
}

async function createPlayer(socket: Socket, refused: Set<string>): Promise<Welcome | NoPlayer> {
  try {
    const created = await socket.request({ type: "hello", name: playerName.peek() });
    // Where no lock is to be had, another tab may have made a player meanwhile.
    const welcome = (await tryStoredTokens(socket, refused)) ?? created;
    keepToken(welcome.token);
    return welcome;
  } catch (error) {
    if (hasErrorCode(error, "forbidden")) return "join_code_needed";
    throw error;
  }
}
