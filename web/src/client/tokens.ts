// The tokens that this browser keeps. None is ever thrown away: a server that does not know one may
// only have been started on the wrong database, and a person who changes player may want to go back.
import { computed } from "@preact/signals";
import { storedSignal } from "../browser/storage";

export interface StoredPlayer {
  /** Null if the server has not welcomed this player since the page began to store ids. */
  player: string | null;
  name: string;
  tokens: string[];
}

const firstToken = storedSignal<string | null>("token", null);
/** The players made while the server knew none of the earlier tokens, oldest first. */
const laterTokens = storedSignal<string[]>("laterTokens", []);
/** Those for which the server sent `signed_out`. */
const endedTokens = storedSignal<string[]>("endedTokens", []);
/** The players that this browser was before it changed to another, oldest first. */
const setAside = storedSignal<StoredPlayer[]>("earlierPlayers", []);

export const playerId = storedSignal<string | null>("player", null);
/** Empty on a first visit, until the language has loaded that a random name is made in. */
export const playerName = storedSignal("name", "");

/** Tells this tab's own changes of `firstToken` from those of other tabs. */
let expectedFirst = firstToken.peek();

/** The other players that this browser can go back to, newest first. */
export const earlierPlayers = computed(() =>
  [...setAside.value]
    .reverse()
    .filter(({ tokens }) => tokens.some((token) => !endedTokens.value.includes(token)))
    .filter(
      ({ player }, index, all) =>
        player === null ||
        (player !== playerId.value && all.findIndex((one) => one.player === player) === index),
    ),
);

/** The tokens to say `hello` with, in the order to try them. */
export function storedTokens(): string[] {
  firstToken.refresh();
  laterTokens.refresh();
  return [firstToken.peek(), ...laterTokens.peek()].filter((token) => token !== null);
}

export function keepToken(token: string): void {
  if (storedTokens().includes(token)) return;
  if (firstToken.peek() === null) firstToken.value = token;
  else laterTokens.value = [...laterTokens.peek(), token];
}

export function isEnded(token: string): boolean {
  endedTokens.refresh();
  return endedTokens.peek().includes(token);
}

export function markEnded(token: string): void {
  if (!isEnded(token)) endedTokens.value = [...endedTokens.peek(), token];
}

/** Makes `next` this browser's player, and sets the present one aside. */
export function changePlayer(next: StoredPlayer): void {
  const present = { player: playerId.peek(), name: playerName.peek(), tokens: storedTokens() };
  setAside.refresh();
  // Written first, so that every token is stored at every moment.
  setAside.value = [...setAside.peek(), present].filter(({ tokens }) => tokens.length > 0);
  laterTokens.value = next.tokens.slice(1);
  expectedFirst = next.tokens[0] ?? null;
  firstToken.value = expectedFirst;
  playerId.value = next.player;
  playerName.value = next.name;
  setAside.value = setAside.peek().filter(({ tokens }) => tokens[0] !== next.tokens[0]);
}

/** Calls `listener` if another tab changed player, or made the first one at the same moment. */
export function onFirstTokenReplaced(listener: () => void): void {
  firstToken.subscribe((token) => {
    const lost = expectedFirst;
    expectedFirst = token;
    if (lost === null || token === null || lost === token) return;
    setAside.refresh();
    if (!setAside.peek().some(({ tokens }) => tokens.includes(lost))) keepToken(lost);
    listener();
  });
}

export function onTokenStoredElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === firstToken.key || key === laterTokens.key) listener();
  });
}
