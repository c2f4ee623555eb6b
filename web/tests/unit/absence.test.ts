import { expect, test } from "vitest";
import type { TableInfo } from "../../src/protocol/types";
import { describeAbsence, describeBreak, isStandInDue } from "../../src/table/absence";
import { person, tableInfo } from "./support/table";

const clock = { turn_s: 600 };

test.each<[Partial<TableInfo>, string]>([
  [{}, "after 45 s a bot plays for you"],
  [{ absent: "wait" }, "the game waits for you. After 45 s the host may call a bot"],
  [{ clock }, "10 min a turn. When it runs out"],
  [{ clock, absent: "wait" }, "After two such turns in a row a bot"],
  [{ clock, rated: true }, "you lose it"],
  [{ paused_by: "ada" }, "Nothing happens during the pause"],
  [{ seats: [person(0, "Ada"), person(1, "Ada")] }, "the game pauses"],
])("closing the page at %j: %s", (settings, text) => {
  expect(describeBreak(tableInfo({ grace_ms: 45_000, ...settings }), "ada")).toContain(text);
});

test.each<Partial<TableInfo>>([{}, { absent: "wait" }, { seats: [person(0, "Ada")] }])(
  "a slow game with %j promises no bot and no pause",
  (settings) => {
    const table = tableInfo({ clock: { turn_s: 3 * 86_400 }, ...settings });
    for (const text of [describeBreak(table, "ada"), describeAbsence(table)]) {
      expect(text).toMatch(/3 days for each turn.*third time in a row you forfeit/);
      expect(text).not.toMatch(/bot|pause/);
    }
  },
);

test("a bot can be called after the grace away, or five times that on turn, without a clock", () => {
  const table = tableInfo({ grace_ms: 1000 });
  const here = person(1, "Grace");
  const away = { ...here, connected: false, away_ms: 600 };
  expect(isStandInDue(table, away, { sinceTableMs: 399, onTurnMs: null })).toBe(false);
  expect(isStandInDue(table, away, { sinceTableMs: 400, onTurnMs: null })).toBe(true);
  expect(isStandInDue(table, here, { sinceTableMs: 9000, onTurnMs: 4999 })).toBe(false);
  expect(isStandInDue(table, here, { sinceTableMs: 0, onTurnMs: 5000 })).toBe(true);
  expect(isStandInDue({ ...table, clock }, away, { sinceTableMs: 400, onTurnMs: 5000 })).toBe(
    false,
  );
});
