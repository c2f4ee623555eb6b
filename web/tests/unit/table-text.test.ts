import { expect, test } from "vitest";
import { nameAt } from "../../src/protocol/table";
import type { Outcome } from "../../src/protocol/types";
import { describeEnding, describeWinners } from "../../src/table/result";
import { describeSettings } from "../../src/table/settings";
import { outcome, person, tableInfo } from "./support/table";

test.each([
  { winners: [0], mySeats: [0], text: "You win!" },
  { winners: [0], mySeats: [1], text: "Ada wins" },
  { winners: [0], mySeats: [], text: "Ada wins" },
  { winners: [0], mySeats: [0, 1], text: "Ada wins" },
  { winners: [0, 1], mySeats: [0], text: "Ada and Grace share the win" },
  { winners: [], mySeats: [0], text: "Game called off" },
])("winners $winners, seen from seats $mySeats: $text", ({ winners, mySeats, text }) => {
  expect(describeWinners(tableInfo(), outcome({ winners }), mySeats)).toBe(text);
});

test.each<[Partial<Outcome>, string]>([
  [{ forfeits: [1, 2] }, "Grace resigned. Alan stayed away."],
  [{}, "Grace resigned. The best of the others wins."],
  [
    { reason: "aborted", winners: [], forfeits: [2] },
    "Alan stayed away. Nobody wins, and no rating changes.",
  ],
  [{ reason: "expired", winners: [], forfeits: [] }, "Nobody came back to the game."],
])("the ending %j reads: %s", (result, text) => {
  const seats = [person(0, "Ada"), { ...person(1, "Grace"), resigned: true }, person(2, "Alan")];
  expect(describeEnding(tableInfo({ seats, rated: true }), outcome(result))).toBe(text);
});

test("an ending by the rules is worded by its game", () => {
  const result = outcome({ reason: "climb", forfeits: [] });
  expect(describeEnding(tableInfo({ game: "santorini" }), result)).toContain("third level");
});

test("a right-to-left name is isolated from the text around it", () => {
  const table = tableInfo({ seats: [person(0, "Ada"), person(1, "שרה 2")] });
  expect([nameAt(table, 0), nameAt(table, 1)]).toEqual(["Ada", "\u2068שרה 2\u2069"]);
});

test("only the settings that differ from the usual game are listed", () => {
  expect(describeSettings(tableInfo({ game: "catan" }))).toEqual([]);
  const options = { points_to_win: 8, discard_limit: 7 };
  expect(describeSettings(tableInfo({ game: "catan", options, rated: true, seed: 0 }))).toEqual([
    "Rated",
    "8 points",
    "Seed 0",
  ]);
});

test.each([
  [90, "90 s a turn"],
  [180, "3 min a turn"],
  [86_400, "24 h a turn"],
])("a clock of %i seconds is %s", (turn_s, text) => {
  expect(describeSettings(tableInfo({ clock: { turn_s } }))).toEqual([text]);
});
