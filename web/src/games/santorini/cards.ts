// The server's cards. The rules and the table form need them where no game has begun.
import cards from "./cards.json" with { type: "json" };
import type { Card, God } from "./model";

const SIMPLE_COUNT = 10;

/** No god, then the simple gods, then the advanced ones. */
export const CARDS = cards as Card[];
export const SIMPLE_CARDS = CARDS.slice(1, 1 + SIMPLE_COUNT);
export const ADVANCED_CARDS = CARDS.slice(1 + SIMPLE_COUNT);

export function godName(god: God): string {
  return CARDS.find((card) => card.god === god)?.name ?? god;
}

export function powerText(god: God): string {
  return CARDS.find((card) => card.god === god)?.power ?? "";
}

export function mayMeet(one: God, other: God): boolean {
  const pair = [one, other];
  if (pair.includes("circe") && pair.includes("eros")) return false;
  return one !== other || one === "none";
}
