import { expect, test } from "vitest";
import { describeBoard } from "../../../src/games/santorini/describeBoard";
import { effectsOnBoard, powerStatus, removalsIn } from "../../../src/games/santorini/effects";
import { lastTurnEvents } from "../../../src/games/santorini/lastTurn";
import type { Santorini, View } from "../../../src/games/santorini/model";
import { tableInfo } from "../support/table";
import { viewWith } from "./view";

const DOMES = { heights: "3310".padEnd(25, "0"), domes: ["A1", "C1", "D1"] };

test.each<[Partial<View>, string[], string[]]>([
  [{ gods: ["pan", "none"] }, [], []],
  [{ gods: ["morpheus", "chronus"], ...DOMES }, ["0 tokens"], ["1 of 5 towers"]],
  [{ gods: ["chaos", "circe"], powers: ["atlas", "circe"] }, ["Drew Atlas"], []],
  [
    { gods: ["chaos", "circe"], powers: ["none", "atlas"] },
    ["Power lost to Circe"],
    ["Holds Atlas"],
  ],
  [{ gods: ["circe", "none"], powers: ["none", "none"] }, [], []],
  [{ gods: ["dionysus", "pan"], extra_turn: true }, ["Extra turn"], []],
])("each side's power is summed up: %j", (changes, first, second) => {
  expect([0, 1].map((seat) => powerStatus(viewWith(changes), seat))).toEqual([first, second]);
});

test("Hera's marks follow her power, and leave out domes", () => {
  const view = viewWith({ gods: ["circe", "hera"], powers: ["hera", "none"], ...DOMES });
  expect(effectsOnBoard(view).map(({ god, squares }) => [god, squares.length])).toEqual([
    ["hera", 13],
  ]);
});

test("a screen reader is told of the female worker, a frozen one and low domes", () => {
  const view = viewWith({ gods: ["selene", "hypnus"], female: ["D2"], frozen: ["B2"], ...DOMES });
  const text = describeBoard({ view, table: tableInfo({ game: "santorini" }) });
  expect(text).toContain("B2 and D2 (female)");
  expect(text).toContain("Hypnus freezes B2");
  expect(text).toContain("A1 has a complete tower. B1 level 3. C1 has a dome on level 1");
});

test("a removal is marked until the other player has moved", () => {
  const log: Santorini["event"][] = [
    { event: "moved", seat: 0, from: "A1", to: "B2" },
    { event: "worker_removed", seat: 1, at: "C3", god: "bia" },
    { event: "built", seat: 0, at: "A1", level: 1, dome: false },
    { event: "moved", seat: 1, from: "E5", to: "E4" },
    { event: "block_removed", seat: 1, at: "A1", level: 0 },
  ];
  const marksAfter = (count: number) =>
    removalsIn(lastTurnEvents(log.slice(0, count))).map(({ god, squares }) => [god, ...squares]);
  expect([3, 4, 5].map(marksAfter)).toEqual([[["bia", "C3"]], [], [["ares", "A1"]]]);
});
