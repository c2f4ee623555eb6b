import { expect, test } from "vitest";
import { withLastAnswers } from "../../../src/games/catan/answers";
import type { Catan } from "../../../src/games/catan/model";
import type { CatanOffer } from "../../../src/protocol/types";

type Event = Catan["event"];

const OFFER = {
  id: 2,
  from: 0,
  waiting: [1, 2],
  accepted: [],
  declined: [],
} as unknown as CatanOffer;
const EARLIER: Event = { event: "declined", seat: 1, offer: 1, reason: "no_such_card" };
const WITH_REASON: Event = { event: "declined", seat: 1, offer: 2, reason: "not_enough" };

test("an offer that nobody took keeps the answers that ended it", () => {
  const log: Event[] = [
    EARLIER,
    WITH_REASON,
    { event: "declined", seat: 2, offer: 2, countered: true },
    { event: "lapsed", offer: 2, why: "countered" },
  ];
  expect(withLastAnswers(OFFER, log)).toMatchObject({
    waiting: [],
    declined: [1, 2],
    countered: [2],
    reasons: [{ seat: 1, reason: "not_enough" }],
  });
});

test.each<[string, Event[]]>([
  [
    "no reason was given",
    [
      EARLIER,
      { event: "declined", seat: 1, offer: 2 },
      { event: "lapsed", offer: 2, why: "declined" },
    ],
  ],
  ["the turn ended", [WITH_REASON, { event: "lapsed", offer: 2, why: "turn_ended" }]],
  ["it was withdrawn", [WITH_REASON, { event: "withdrew", seat: 0, offer: 2 }]],
])("the ending is shown in their place if %s", (_, log) => {
  expect(withLastAnswers(OFFER, log)).toBeNull();
});
