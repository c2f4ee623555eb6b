import { expect, test } from "vitest";
import type { Action, View } from "../../../src/games/santorini/model";
import { instruction } from "../../../src/games/santorini/prompt";
import {
  choicesFor,
  optionalPower,
  previousDraft,
  withForcedPower,
} from "../../../src/games/santorini/turn";
import type { Draft, Turn } from "../../../src/games/santorini/turn";
import { answerUnlitSquare } from "../../../src/games/santorini/unlitSquare";
import { viewWith } from "./view";

/** Plays a turn as the page does: a click on a square changes the draft or sends an action. */
function start(changes: Partial<View>, legal: Action[], draft: Draft = {}) {
  const view = viewWith(changes);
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
    prompt: (name: string | null = null) => instruction(turn, name),
    power: () => optionalPower(turn),
    /** Returns whether there was a pick to take back. */
    cancel() {
      const previous = previousDraft(turn);
      if (previous) turn.setDraft(previous);
      return previous !== null;
    },
    choices: () => choicesFor(turn).map(({ kind, square }) => `${kind} ${square}`),
    unlit: (square: string) => answerUnlitSquare(turn, square),
    click(square: string) {
      const choice = choicesFor(turn).find((choice) => choice.square === square);
      if (!choice) throw new Error(`${square} cannot be clicked`);
      choice.choose();
    },
  };
}

const move = (from: string, to: string): Action => ({ do: "move", from, to });
const MOVES = [move("B2", "A1"), move("B2", "C2"), move("D2", "C2")];
const WALKS: Action[] = [
  { do: "walk", to: ["B2", "D2"] },
  { do: "walk", to: ["A1", "D2"] },
];
const buildOn = (at: string): Action => ({ do: "build", at });
const ATLAS_BUILDS: Action[] = [buildOn("A1"), { do: "build", at: "A1", dome: true }];
const SKIP: Action = { do: "skip" };
const A2_ON_LEVEL_3 = "000003".padEnd(25, "0");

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
  expect(turn.prompt()).toBe("Pick a worker to move");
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
  const view = { step: "build", heights: A2_ON_LEVEL_3 } as const;
  expect(start(view, legal).choices()).toEqual(["build A1", "dome A2"]);
  const turn = start(view, legal, { power: "dome" });
  expect(turn.choices()).toEqual(["dome A1", "dome A2"]);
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
  expect(turn.choices()).toEqual(["step A1", "step A2", "cancel E1"]);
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

test.each<[string, Partial<View>, Action[], Draft?]>([
  ["Pick a worker, or build first", {}, [...MOVES, buildOn("A1")]],
  [
    "Build first. You then move, but not up",
    {},
    [...MOVES, buildOn("A1")],
    { power: "build_first" },
  ],
  ["Now move, but not up", { step: "move_after_build", active: ["B2"] }, MOVES],
  [
    "Pick the worker that moves, but not up",
    { step: "move_after_build", active: ["B2", "D2"] },
    MOVES,
  ],
  ["Pick a worker, or walk both", {}, [...MOVES, ...WALKS]],
  ["Pick where one worker ends. It may stay", {}, [...MOVES, ...WALKS], { power: "walk" }],
  ["Pick where the other worker ends", {}, WALKS, { power: "walk", firstEnd: "D2" }],
  ["No step is open. Pick a worker to stay", {}, WALKS.slice(0, 1)],
  ["No step is open, so walk. Pick where one worker ends", {}, WALKS],
  [
    "Build on a lit square. Hera allows no win on the rim",
    { step: "build", gods: ["none", "hera"], active: ["A2"], left: "B2" },
    [buildOn("A1")],
  ],
  ["Build next to either worker", { step: "build", active: ["B2", "D2"] }, [buildOn("A1")]],
  ["Build on a lit square", { step: "build" }, [buildOn("A1")]],
  ["Build a dome on a lit square", { step: "build" }, [buildOn("A2")]],
  ["Build on a lit square. Level 3 gets a dome", { step: "build" }, ["A1", "A2"].map(buildOn)],
  ["Build on a lit square, or press Dome", { step: "build" }, ATLAS_BUILDS],
  ["Build a dome on a lit square", { step: "build" }, ATLAS_BUILDS, { power: "dome" }],
  [
    "Move again, or skip. Athena bars moving up",
    { step: "second_move", barred: 0 },
    [...MOVES, SKIP],
  ],
  ["Build on another square, or skip", { step: "second_build" }, [buildOn("A1"), SKIP]],
  ["Build a dome on another square, or skip", { step: "second_build" }, [buildOn("A2"), SKIP]],
  [
    "Add a second block, or skip",
    { step: "second_build", gods: ["hephaestus", "none"] },
    [buildOn("A1"), SKIP],
  ],
])("the prompt fits the step: %s", (text, view, legal, draft = {}) => {
  expect(start({ heights: A2_ON_LEVEL_3, ...view }, legal, draft).prompt()).toBe(text);
});

test("on a shared screen the prompt names the player", () => {
  expect(start({}, MOVES).prompt("Ada")).toBe("Ada: pick a worker to move");
});

test("picks are taken back one at a time", () => {
  const turn = start({}, [...MOVES, ...WALKS], { power: "walk" });
  turn.click("A1");
  expect(turn.cancel()).toBe(true);
  expect(turn.choices()).toEqual(["step B2", "step D2", "step A1"]);
  expect(turn.cancel()).toBe(true);
  expect(turn.choices()).toEqual(["worker B2", "worker D2"]);
  expect(turn.cancel()).toBe(false);
  expect(turn.sent).toEqual([]);
});

test("a power that the player must use cannot be switched off", () => {
  const turn = start({}, WALKS);
  expect(turn.power()).toBeNull();
  expect(turn.cancel()).toBe(false);
});

test("Selene's domes and her blocks are never lit together", () => {
  const view = { step: "build", active: ["D2"], gods: ["selene", "none"] } satisfies Partial<View>;
  const legal: Action[] = [buildOn("E1"), { do: "build", at: "A1", dome: true }];
  expect(start(view, legal).choices()).toEqual(["build E1"]);
  expect(start(view, legal).unlit("A1")).toContain("Press Dome");
  expect(start(view, legal, { power: "dome" }).choices()).toEqual(["dome A1"]);
  expect(start(view, legal.slice(1)).choices()).toEqual(["dome A1"]);
});

test("a worker of Charon's that can only force is offered, and the pick can be taken back", () => {
  const turn = start({ gods: ["charon", "none"] }, [{ do: "force", from: "C3", to: "E1" }]);
  expect(turn.choices()).toEqual(["worker D2"]);
  turn.click("D2");
  expect(turn.prompt()).toBe("Force a lit enemy first");
  expect(turn.choices()).toEqual(["force C3", "worker D2"]);
  expect(turn.cancel()).toBe(true);
  expect(turn.sent).toEqual([]);
});

test("a worker that may not stop is not told to", () => {
  const view = { step: "second_move", active: ["B2"], bound: ["B2"] } satisfies Partial<View>;
  expect(start(view, MOVES).prompt()).toBe("Move again. End next to Aphrodite");
});

test("a press on an unlit square asks the server only when it is a whole action", () => {
  expect(start({}, MOVES).unlit("A5")).toBeNull();
  expect(start({}, [], { worker: "B2" }).unlit("A5")).toBeNull();
  expect(start({}, MOVES, { worker: "B2" }).unlit("A5")).toEqual(move("B2", "A5"));
});

test("a walk that a power rules out names the god", () => {
  const answer = (view: Partial<View>) => start(view, WALKS).unlit("A5");
  expect(answer({})).toBe("No walk ends on A5.");
  expect(answer({ frozen: ["B2"] })).toContain("Hypnus freezes the worker on B2");
  expect(answer({ bound: ["B2"] })).toContain("Aphrodite binds B2");
  expect(answer({ domes_only: ["A4"] })).toContain("Limus");
});
