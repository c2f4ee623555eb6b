// Which player this browser is. A token is never thrown away: a server that does not know it may
// only have been started on the wrong database.
import { computed, signal } from "@preact/signals";
import { storedSignal } from "../browser/storage";
import type { Welcome } from "../protocol/types";
import { randomName } from "./randomName";
import { hasErrorCode, type Socket } from "./socket";

const firstToken = storedSignal<string | null>("token", null);
/** The players made while the server knew none of the earlier tokens, oldest first. */
const laterTokens = storedSignal<string[]>("laterTokens", []);
/** The later player about whom the person has been told. */
const explainedPlayer = storedSignal<string | null>("explainedPlayer", null);
/** Whether the server refused a stored token on this connection. */
const tokenRefused = signal(false);

export const playerName = storedSignal("name", randomName());
export const me = signal<Welcome | null>(null);

/** Whether the person must still be told that they play as a new player. */
export const playerIsUnknown = computed(
  () => tokenRefused.value && !!me.value && me.value.player !== explainedPlayer.value,
);

export function dismissUnknownPlayer(): void {
  explainedPlayer.value = me.value?.player ?? null;
}

/** Says `hello` as the oldest player that the server knows, or else as a new one. */
export async function identify(socket: Socket): Promise<Welcome> {
  const refused = new Set<string>();
  const welcome =
    (await tryStoredTokens(socket, refused)) ??
    (await inOneTabAtATime(
      async () => (await tryStoredTokens(socket, refused)) ?? createPlayer(socket, refused),
    ));
  tokenRefused.value = refused.size > 0;
  return welcome;
}

export function saveIdentity(welcome: Welcome): void {
  me.value = welcome;
  playerName.value = welcome.name;
}

/** Calls `listener` if another tab made the first player at the same moment, and its token won. */
export function onFirstTokenReplaced(listener: () => void): void {
  let before = firstToken.peek();
  firstToken.subscribe((token) => {
    const lost = before;
    before = token;
    if (lost === null || token === null || lost === token) return;
    keepToken(lost);
    listener();
  });
}

function storedTokens(): string[] {
  firstToken.refresh();
  laterTokens.refresh();
  return [firstToken.peek(), ...laterTokens.peek()].filter((token) => token !== null);
}

function keepToken(token: string): void {
  if (storedTokens().includes(token)) return;
  if (firstToken.peek() === null) firstToken.value = token;
  else laterTokens.value = [...laterTokens.peek(), token];
}

async function tryStoredTokens(socket: Socket, refused: Set<string>): Promise<Welcome | null> {
  for (const token of storedTokens().filter((one) => !refused.has(one))) {
    try {
      return await socket.request({ type: "hello", token });
    } catch (error) {
      if (!hasErrorCode(error, "bad_token")) throw error;
      refused.add(token);
    }
  }
  return null;
}

async function createPlayer(socket: Socket, refused: Set<string>): Promise<Welcome> {
  const created = await socket.request({ type: "hello", name: playerName.peek() });
  // Without a lock, another tab may have made a player meanwhile.
  const welcome = (await tryStoredTokens(socket, refused)) ?? created;
  keepToken(welcome.token);
  return welcome;
}

/** Browsers have locks only for https and localhost. */
function inOneTabAtATime<T>(task: () => Promise<T>): Promise<T> {
  const { locks } = navigator as Partial<Navigator>;
  return locks ? locks.request("parlor.newPlayer", task) : task();
}
