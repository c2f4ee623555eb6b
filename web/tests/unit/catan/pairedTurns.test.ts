import { expect, test } from "vitest";
import { whyNotNow, whyNotRoll } from "../../../src/games/catan/disabledReasons";
import type { Action, Catan, View } from "../../../src/games/catan/model";
import { turnPair } from "../../../src/games/catan/pairedTurns";
import { promptFor } from "../../../src/games/catan/prompt";
import type { Scene } from "../../../src/games/common/game";
import { person, tableInfo } from "../support/table";

const NAMES = ["Ada", "Grace", "Alan", "Joan", "Edsger", "Barbara"];
const SIX = [4, 5, 0, 1, 2, 3];
const FIVE_WITH_A_GAP = [3, 5, 0, 1, 2];

function sceneOf(view: Partial<View>, rest: Partial<Scene<Catan>> = {}, order = SIX) {
  return {
    table: tableInfo({ game: "catan", seats: NAMES.map((name, seat) => person(seat, name)) }),
    setup: { order, paired_turns: order.length > 4 || undefined },
    view: { phase: "main", turn: 7, offers: [], players: order.map((seat) => ({ seat })), ...view },
    due: [view.on_turn],
    legal: [],
    seat: null,
    ...rest,
  } as Scene<Catan>;
}

test.each([
  [SIX, 4, 1, 5],
  [SIX, 3, 0, 4],
  [FIVE_WITH_A_GAP, 3, 1, 5],
  [FIVE_WITH_A_GAP, 2, 0, 3],
])(
  "in the order %j, %i is paired with %i, and then %i rolls",
  (order, roller, short, nextRoller) => {
    const pair = { roller, short, nextRoller };
    expect(turnPair(sceneOf({ on_turn: roller }, {}, order))).toEqual(pair);
    expect(turnPair(sceneOf({ on_turn: short, short_turn: true }, {}, order))).toEqual(pair);
  },
);

test("four players and the setup have no pairs", () => {
  expect(turnPair(sceneOf({ on_turn: 0 }, {}, [0, 1, 2, 3]))).toBeNull();
  expect(turnPair(sceneOf({ on_turn: 0, turn: 0 }))).toBeNull();
});

const SHORT = { on_turn: 1, short_turn: true };
const END: Action = { do: "end_turn" };
const BANK: Action = { do: "trade_bank", give: "ore", get: "wool" };
const BUY: Action = { do: "buy_card" };

test.each<[Partial<Scene<Catan>>, string]>([
  [{ seat: 1, legal: [BUY, END] }, "Your short turn: buy a card"],
  [
    { seat: 1, legal: [BANK, { do: "play_knight" }, { do: "build_city", at: "" }, END] },
    "Your short turn: build, play a card or trade with the bank",
  ],
  [{ seat: 1, legal: [END] }, "Your short turn: you can afford nothing, so end it"],
  [{ seat: 1, legal: [BUY, END], shared: true }, "Grace: Short turn, buy a card"],
  [{ seat: 5 }, "Grace has a short turn. You roll next"],
  [{ seat: 5, shared: true }, "Grace has a short turn. Barbara rolls next"],
  [{ seat: null }, "Grace has a short turn. Barbara rolls next"],
])("a short turn's prompt for %j", (viewer, text) => {
  expect(promptFor(sceneOf(SHORT, viewer), null)).toBe(text);
});

test("a short turn's buttons say why they are disabled", () => {
  expect(whyNotRoll(sceneOf(SHORT, { seat: 1, legal: [END] }))).toBe("A short turn has no roll.");
  expect(whyNotNow(sceneOf(SHORT, { seat: 2 }))).toBe("It is Grace’s short turn.");
});

test("many players who must discard are counted", () => {
  const scene = sceneOf({ on_turn: 0, phase: "discard" }, { due: [0, 1, 2, 3, 4] });
  expect(promptFor(scene, null)).toBe("5 players must discard");
});
