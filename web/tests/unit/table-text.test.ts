import { expect, test } from "vitest";
import { games } from "../../src/games";
import { describeTimeLeft } from "../../src/games/common/timeLeft";
import { describeWinners } from "../../src/games/common/winners";
import { nameAt } from "../../src/protocol/table";
import type { Outcome } from "../../src/protocol/types";
import { describeChatTime } from "../../src/table/chatTime";
import { describeEnding } from "../../src/table/result";
import { describeSettings } from "../../src/table/settings";
import { setLanguage } from "../support/language";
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

test("an ending says who was banned and who timed out", () => {
  const out = (seat: number, name: string, forfeit: "banned" | "timed_out") => ({
    ...person(seat, name),
    resigned: true,
    forfeit,
  });
  const others = [out(1, "Grace", "banned"), out(2, "Alan", "timed_out"), out(3, "Joan", "banned")];
  const table = tableInfo({ seats: [person(0, "Ada"), ...others] });
  expect(describeEnding(table, outcome({ forfeits: [1, 2, 3] }))).toBe(
    "Grace and Joan were banned by the host. Alan ran out of time three times in a row.",
  );
});

test.each([
  [0, "0:00"],
  [3599, "59:59"],
  [3600, "1 h 0 min"],
  [86_399, "23 h 59 min"],
  [14 * 86_400 - 1, "13 d 23 h"],
])("%i seconds left read %s", (seconds, text) => {
  expect(describeTimeLeft(seconds)).toBe(text);
});

test.each([
  ["2026-03-12T14:51", null],
  ["2026-03-12T14:50", "14:50"],
  ["2026-03-11T23:59", "Wed 23:59"],
  ["2026-03-05T16:00", "5 Mar, 16:00"],
])("at 15:00 on 12 March, a chat line of %s has the time %s", (said, text) => {
  const now = Date.parse("2026-03-12T15:00");
  setLanguage("en", "en-GB");
  expect(describeChatTime(Date.parse(said), now)).toBe(text);
});

test("only a seat's own moves can be marked as played for it", () => {
  const moves = ["rolled", "produced", "built_road", "turn_started"].filter((event) =>
    games.catan.isMove({ event }),
  );
  expect(moves).toEqual(["rolled", "built_road"]);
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
  [43_200, "12 h a turn"],
  [86_400, "1 day a turn"],
  [14 * 86_400, "14 days a turn"],
])("a clock of %i seconds is %s", (turn_s, text) => {
  expect(describeSettings(tableInfo({ clock: { turn_s } }))).toEqual([text]);
});
