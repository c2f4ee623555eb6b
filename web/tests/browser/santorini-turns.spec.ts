// The page's turn logic against the server's `legal` lists, in random games. It needs no browser.
import { CARDS, mayMeet } from "../../src/games/santorini/cards";
import {
  levelAt,
  SQUARES,
  type Action,
  type God,
  type View,
} from "../../src/games/santorini/model";
import { instruction } from "../../src/games/santorini/prompt";
import {
  choicesFor,
  optionalPower,
  previousDraft,
  withForcedPower,
} from "../../src/games/santorini/turn";
import type { Draft, Turn } from "../../src/games/santorini/turn";
import { answerUnlitSquare } from "../../src/games/santorini/unlitSquare";
import type { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { startGame } from "./support/santorini";

const STEPS_PER_GAME = 90;
/** The powers that change what the other player may do. */
const LIMITING: God[] = ["athena", "aphrodite", "bia", "circe", "hypnus", "limus", "persephone"];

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

let random = 1;

function pick<T>(items: T[]): T {
  random = (random * 48271) % 2147483647;
  const item = items[random % items.length];
  if (item === undefined) throw new Error("there is nothing to pick from");
  return item;
}

/** Often builds as high as it can, because Dionysus, Chaos and Hypnus need towers. */
function pickAction(view: View, legal: Action[]): Action {
  const height = (action: Action) => (action.do === "build" ? levelAt(view, action.at) : 0);
  const highest = Math.max(...legal.map(height));
  return pick(pick([legal, legal.filter((action) => height(action) === highest)]));
}

/** Explores each position of one game, and returns the steps and fields that its views had. */
async function exploreGame(player: Client, gods: [God, God]): Promise<string[]> {
  const seen: string[] = [];
  await startGame([player, player], gods);
  for (let seq = 0, step = 0; step < STEPS_PER_GAME; step++) {
    const [seat] = (await player.seatStateFrom(0, seq)).due;
    if (seat === undefined) break;
    const state = await player.seatStateFrom(seat, seq);
    const [view, legal] = [state.view as View, state.legal as Action[]];
    const faults = explore(view, legal);
    if (faults.length > 0) throw new Error(`${JSON.stringify(view)}\n${faults.join("\n")}`);
    seen.push(view.step, ...Object.keys(view));
    seq = await player.act(pickAction(view, legal), seat);
  }
  return seen;
}

// Each god meets one limiting power. With ALL_RIVALS set it meets every god, which takes minutes.
test("with every god, presses reach exactly the legal actions", async ({ client }) => {
  const gods = CARDS.map(({ god }) => god);
  const seen = new Set<string>();
  for (const god of gods) {
    const allowed = (rivals: God[]) => rivals.filter((rival) => mayMeet(god, rival));
    for (const rival of process.env.ALL_RIVALS ? allowed(gods) : [pick(allowed(LIMITING))]) {
      for (const part of await exploreGame(await client("Ada"), [god, rival])) seen.add(part);
    }
  }
  const wanted = [
    ...["place", "move", "move_after_build", "move_after_force", "second_move", "extra_move"],
    ...["build", "second_build", "extra_build", "remove"],
    ...["frozen", "bound", "must_climb", "domes_only", "female", "powers", "tokens", "pile"],
  ];
  expect(wanted.filter((part) => !seen.has(part))).toEqual([]);
});
