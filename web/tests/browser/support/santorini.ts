import type { Page } from "@playwright/test";
import type { SantoriniAction, SantoriniOptions } from "../../../src/protocol/types";
import type { Client } from "./client";
import { clickAndWait, spot } from "./page";

export async function place(page: Page, ...squares: string[]): Promise<void> {
  for (const square of squares) await clickAndWait(spot(page, `Place a worker on ${square}`));
}

export async function build(page: Page, square: string): Promise<void> {
  await clickAndWait(spot(page, `Build on ${square}`));
}

export async function move(page: Page, from: string, to: string, buildOn?: string): Promise<void> {
  await spot(page, `Select the worker on ${from}`).click();
  await clickAndWait(spot(page, `Move to ${to}`));
  if (buildOn) await build(page, buildOn);
}

/** Seat 0 and seat 1. The same client twice shares a screen, as Ada and Grace. */
export type Players = [Client, Client];

export async function startGame(
  players: Players,
  gods: SantoriniOptions["gods"],
  { deck, undo }: { deck?: "all"; undo?: boolean } = {},
): Promise<string> {
  const [first, second] = players;
  const table = await first.create({ game: "santorini", options: { gods, deck }, undo });
  await first.join(table);
  if (first === second) await first.request({ type: "join", table, seat: 1, name: "Grace" });
  else await second.join(table);
  await first.start();
  return `/t/${table}`;
}

/**
 * Plays turns from seat 0 on. In a turn `A1-B1` moves, `+B2` builds, `^B2` domes, `~B2` removes
 * a block, `A1` places and `skip` skips. The last turn may be unfinished.
 */
export async function playTurns([first, second]: Players, turns: string[]): Promise<void> {
  for (const [index, turn] of turns.entries()) {
    const seat = index % 2;
    const actions = turn.split(" ").map(parseAction);
    await (seat === 0 ? first : second).request({ type: "act", table: first.table, seat, actions });
  }
}

function parseAction(text: string): SantoriniAction {
  if (text === "skip") return { do: "skip" };
  const at = text.slice(-2);
  if (text.includes("-")) return { do: "move", from: text.slice(0, 2), to: at };
  if (text.startsWith("~")) return { do: "remove", at };
  if (text.startsWith("^")) return { do: "build", at, dome: true };
  return { do: text.startsWith("+") ? "build" : "place", at };
}

/** Starts a game in which `first` is to move from B2 or D2, and `second` stands on C3 and E5. */
export async function startWithWorkersPlaced(
  first: Client,
  second: Client,
  gods: SantoriniOptions["gods"],
): Promise<string> {
  const path = await startGame([first, second], gods);
  await playTurns([first, second], ["B2 D2", "C3 E5"]);
  return path;
}

/** Whole games that seat 0 wins, by their endings. */
export const WON_GAMES = {
  no_moves: {
    gods: ["atlas", "none"],
    turns: ["A2 C2", "A1 B1", "C2-B2 ^C2", "B1-C1 +D1", "B2-B3 +B4", "C1-B1 +C1", "B3-B2 ^C1"],
  },
  drop: {
    gods: ["pan", "none"],
    turns: [
      "B2 D2",
      "C3 E5",
      "B2-B1 +A1",
      "E5-E4 +E5",
      "B1-A1 +B1",
      "E4-D5 +E4",
      "D2-C2 +B1",
      "D5-C5 +D5",
      "A1-B1 +A1",
      "C5-B5 +C5",
      "B1-B2",
    ],
  },
} satisfies Record<string, { gods: SantoriniOptions["gods"]; turns: string[] }>;
