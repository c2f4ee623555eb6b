import { expect, test } from "vitest";
import { describeEnding, describeWinners } from "../../src/table/result";
import { describeSettings } from "../../src/table/settings";
import { tableInfo } from "./support/table";

test.each([
  { winners: [0], mySeats: [0], text: "You win!" },
  { winners: [0], mySeats: [1], text: "Ada wins" },
  { winners: [0], mySeats: [], text: "Ada wins" },
  { winners: [0], mySeats: [0, 1], text: "Ada wins" },
  { winners: [0, 1], mySeats: [0], text: "Ada and Grace share the win" },
  { winners: [], mySeats: [0], text: "Game called off" },
])("winners $winners, seen from seats $mySeats: $text", ({ winners, mySeats, text }) => {
  expect(
    describeWinners(
      tableInfo(),
      { winners, reason: "resignation", places: [], forfeits: [] },
      mySeats,
    ),
  ).toBe(text);
});

test("an ending is worded by the table or by its game", () => {
  const table = tableInfo({ game: "santorini" });
  expect(
    describeEnding(table, { winners: [], reason: "aborted", places: [], forfeits: [] }),
  ).toContain("The host");
  expect(
    describeEnding(table, { winners: [0], reason: "climb", places: [], forfeits: [] }),
  ).toContain("third level");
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
