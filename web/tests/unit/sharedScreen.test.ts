import { expect, test } from "vitest";
import type { State } from "../../src/protocol/types";
import { SharedScreen } from "../../src/table/sharedScreen";

const game = { awaitsAnswer: (legal: unknown[]) => legal.includes("answer") };

/** Seats 0 and 1 share the screen, and seat 2 is a bot. */
function step(screen: SharedScreen, due: number[], offTurn: Record<number, string> = {}) {
  const states = [0, 1].map((seat) => {
    const action = due.includes(seat) ? "play" : offTurn[seat];
    return { seat, due, legal: action ? [action] : [] } as unknown as State;
  });
  screen.update(states, game);
  return { next: screen.next.value, visible: screen.covered.value ? null : screen.shown.value };
}

function uncoveredOnTurn(): SharedScreen {
  const screen = new SharedScreen();
  expect(step(screen, [0])).toEqual({ next: 0, visible: null });
  screen.uncover(0);
  return screen;
}

test("a hand stays open during its owner's turn, and while they discard with others", () => {
  const screen = uncoveredOnTurn();
  expect(step(screen, [0])).toEqual({ next: 0, visible: 0 });
  expect(step(screen, [1, 0])).toEqual({ next: 0, visible: 0 });
  expect(step(screen, [1])).toEqual({ next: 1, visible: null });
});

test.each([1, 2])("it is covered for the turn of seat %i, and stays so afterwards", (seat) => {
  const screen = uncoveredOnTurn();
  expect(step(screen, [seat]).visible).toBeNull();
  expect(step(screen, [0])).toEqual({ next: 0, visible: null });
});

test("an offer passes the screen on, and a counter-offer passes it back", () => {
  const screen = uncoveredOnTurn();
  expect(step(screen, [0], { 1: "answer" })).toEqual({ next: 1, visible: null });
  screen.uncover(1);
  expect(step(screen, [0], { 1: "withdraw" })).toEqual({ next: 0, visible: null });
});

test("a bot's offer that lapses covers the hand of whoever was answering", () => {
  const screen = new SharedScreen();
  step(screen, [2], { 0: "answer", 1: "answer" });
  screen.uncover(0);
  expect(step(screen, [2])).toEqual({ next: null, visible: null });
});

test("a player may look out of turn, until the screen is wanted elsewhere", () => {
  const screen = new SharedScreen();
  step(screen, [2]);
  screen.uncover(1);
  expect(step(screen, [2]).visible).toBe(1);
  expect(step(screen, [0]).visible).toBeNull();
});

test("when the shown seat resigns, the remaining hand is covered", () => {
  const screen = uncoveredOnTurn();
  screen.update([{ seat: 1, due: [0], legal: [] } as unknown as State], game);
  expect([screen.shown.value, screen.covered.value]).toEqual([1, true]);
});
