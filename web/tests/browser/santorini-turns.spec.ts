// The page's turn logic against the server's `legal` lists, in random games. It needs no browser.
import { CARDS, mayMeet } from "../../src/games/santorini/cards";
import { SQUARES, type Action, type View } from "../../src/games/santorini/model";
import { instruction } from "../../src/games/santorini/prompt";
import {
  choicesFor,
  optionalPower,
  previousDraft,
  withForcedPower,
} from "../../src/games/santorini/turn";
import type { Draft, Turn } from "../../src/games/santorini/turn";
import { answerUnlitSquare } from "../../src/games/santorini/unlitSquare";
import { expect, test } from "./support/fixtures";
import { startGame } from "./support/santorini";

const STEPS_PER_GAME = 90;

function keyOf(action: Action): string {
  const to = action.do === "walk" ? { to: action.to.toSorted() } : {};
  return JSON.stringify(Object.entries({ ...action, ...to }).sort());
}

/** Presses every square and button in every order. Returns what is wrong. */
function explore(view: View, legal: Action[]): string[] {
  const legalKeys = new Set(legal.map(keyOf));
  // The Skip button is there whenever `skip` is legal.
  const sent = new Set(legal.filter((action) => action.do === "skip").map(keyOf));
  const drafts = new Map<string, Draft>();
  const setDraft = (picked: Draft) => {
    const draft = withForcedPower(picked, view, legal);
    drafts.set([draft.power, draft.worker, draft.firstEnd].join(), draft);
  };
  const faults: string[] = [];
  setDraft({});
  const [start] = drafts.keys();
  // The loop also visits the drafts that it adds.
  for (const [key, draft] of drafts) {
    const turn: Turn = { view, legal, draft, setDraft, act: (action) => sent.add(keyOf(action)) };
    const choices = choicesFor(turn);
    const power = optionalPower(turn);
    if (power) setDraft({ power });
    for (const choice of choices) choice.choose();
    const checks = {
      "nothing is lit": choices.length === 0,
      "a square is lit twice": new Set(choices.map(({ square }) => square)).size < choices.length,
      "the prompt is broken": !/^[A-Z](?!.*undefined)/.test(instruction(turn, null)),
      "Cancel does not fit": (previousDraft(turn) === null) !== (key === start),
      "an unlit square plays": SQUARES.map((at) => answerUnlitSquare(turn, at)).some(
        (answer) => answer && typeof answer === "object" && legalKeys.has(keyOf(answer)),
      ),
    };
    for (const [fault, found] of Object.entries(checks)) {
      if (found) faults.push(`${fault} with ${JSON.stringify(draft)}`);
    }
  }
  return [
    ...faults,
    ...[...legalKeys].filter((key) => !sent.has(key)).map((key) => `no press sends ${key}`),
    ...[...sent].filter((key) => !legalKeys.has(key)).map((key) => `${key} is not legal`),
  ];
}

test("with every god, presses reach exactly the legal actions", async ({ client }) => {
  let random = Number(process.env.SEED ?? 1);
  const below = (bound: number) => (random = (random * 48271) % 2147483647) % bound;
  const steps = new Set<View["step"]>();
  for (const { god } of CARDS) {
    const rivals = CARDS.filter((card) => mayMeet(god, card.god));
    const ada = await client("Ada");
    await startGame([ada, ada], [god, rivals[below(rivals.length)]?.god ?? "none"]);
    for (let seq = 0, step = 0; step < STEPS_PER_GAME; step++) {
      const [seat] = (await ada.seatStateFrom(0, seq)).due;
      if (seat === undefined) break;
      const state = await ada.seatStateFrom(seat, seq);
      const [view, legal] = [state.view as View, state.legal as Action[]];
      expect(explore(view, legal), JSON.stringify(view)).toEqual([]);
      steps.add(view.step);
      seq = await ada.act(legal[below(legal.length)] ?? { do: "skip" }, seat);
    }
  }
  expect([...steps].sort()).toEqual([
    ...["build", "extra_build", "extra_move", "move", "move_after_build", "move_after_force"],
    ...["place", "remove", "second_build", "second_move"],
  ]);
});
