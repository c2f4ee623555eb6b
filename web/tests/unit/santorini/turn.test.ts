import { expect, test } from "vitest";
import type { Action, View } from "../../../src/games/santorini/model";
import { choicesFor, instruction, withForcedPower } from "../../../src/games/santorini/turn";
import type { Draft, Turn } from "../../../src/games/santorini/turn";

/** Plays a turn as the page does: a click on a square changes the draft or sends an action. */
function start(changes: Partial<View>, legal: Action[], draft: Draft = {}) {
  const workers = [
    ["B2", "D2"],
    ["C3", "E5"],
  ];
  const view = { step: "move", mover: 0, active: [], gods: [], workers, ...changes } as View;
  const sent: Action[] = [];
  const turn: Turn = {
    view,
    legal,
    draft: withForcedPower(draft, view, legal),
    setDraft: (next) => (turn.draft = withForcedPower(next, view, legal)),
    act: (action) => sent.push(action),
  };
  return {
    sent,
    prompt: () => instruction(turn),
    choices: () => choicesFor(turn).map(({ kind, square }) => `${kind} ${square}`),
    click(square: string) {
      const choice = choicesFor(turn).find((choice) => choice.square === square);
      if (!choice) throw new Error(`${square} cannot be clicked`);
      choice.choose();
    },
  };
}

const move = (from: string, to: string): Action => ({ do: "move", from, to });
const MOVES = [move("B2", "A1"), move("B2", "C2"), move("D2", "C2")];

test("a worker is placed by one click", () => {
  const turn = start({ step: "place", workers: [["A1"], []] }, [{ do: "place", at: "B1" }]);
  expect(turn.prompt()).toBe("Place your second worker");
  turn.click("B1");
  expect(turn.sent).toEqual([{ do: "place", at: "B1" }]);
});

test("a move takes a worker and then one of that worker's squares", () => {
  const turn = start({}, MOVES);
  expect(turn.choices()).toEqual(["worker B2", "worker D2"]);
  turn.click("D2");
  expect(turn.choices()).toEqual(["step C2", "worker B2", "worker D2"]);
  turn.click("C2");
  expect(turn.sent).toEqual([move("D2", "C2")]);
});

test("a second click deselects the worker", () => {
  const turn = start({}, MOVES);
  turn.click("B2");
  expect(turn.prompt()).toBe("Move to a lit square");
  turn.click("B2");
  expect(turn.prompt()).toBe("Your turn: pick a worker");
  expect(turn.sent).toEqual([]);
});

test("an optional step is skipped by a click on the worker", () => {
  const turn = start({ step: "second_move", active: ["B2"] }, [move("B2", "A1"), { do: "skip" }]);
  expect(turn.choices()).toEqual(["step A1", "skip B2"]);
  turn.click("B2");
  expect(turn.sent).toEqual([{ do: "skip" }]);
});

test("Atlas builds a dome only with Dome pressed, and a full tower is offered either way", () => {
  const legal: Action[] = [
    { do: "build", at: "A1", dome: true },
    { do: "build", at: "A1" },
    { do: "build", at: "A2" },
  ];
  expect(start({ step: "build" }, legal).choices()).toEqual(["build A1", "build A2"]);
  const turn = start({ step: "build" }, legal, { power: "dome" });
  expect(turn.choices()).toEqual(["dome A1", "build A2"]);
  turn.click("A1");
  expect(turn.sent).toEqual([legal[0]]);
});

test("Hermes picks the two ends of a walk in either order", () => {
  const legal: Action[] = [
    { do: "walk", to: ["A1", "E1"] },
    { do: "walk", to: ["A2", "E1"] },
    { do: "walk", to: ["A1", "A2"] },
  ];
  const turn = start({}, [...MOVES, ...legal], { power: "walk" });
  turn.click("E1");
  expect(turn.choices()).toEqual(["step A1", "step A2"]);
  turn.click("A2");
  expect(turn.sent).toEqual([legal[1]]);
});

test("Prometheus is offered builds first only on request, or when no move is legal", () => {
  const build: Action = { do: "build", at: "A1" };
  expect(start({}, [...MOVES, build]).choices()).toEqual(["worker B2", "worker D2"]);
  expect(start({}, [...MOVES, build], { power: "build_first" }).choices()).toEqual(["build A1"]);
  expect(start({}, [build]).choices()).toEqual(["build A1"]);
});

test("the prompt mentions Athena only to the player whom she bars", () => {
  expect(start({ barred: 0 }, MOVES).prompt()).toContain("Athena");
  expect(start({ barred: 1 }, MOVES).prompt()).not.toContain("Athena");
});

test("nothing can be clicked without a legal action", () => {
  expect(start({}, [], { worker: "B2" }).choices()).toEqual([]);
});
