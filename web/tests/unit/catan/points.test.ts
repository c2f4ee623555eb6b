import { expect, test } from "vitest";
import type { View } from "../../../src/games/catan/model";
import { describePoints } from "../../../src/games/catan/points";

const view = {
  longest_road: 0,
  largest_army: 2,
  players: [
    {
      seat: 0,
      settlements: ["a"],
      cities: ["b", "c"],
      cards: { held: ["knight", "victory_point"] },
    },
    { seat: 2, settlements: ["d", "e"], cities: [] },
  ],
} as unknown as View;

test("every source of a player's points is listed with its points", () => {
  expect(describePoints(view, 0)).toBe(
    "1 settlement (1) · 2 cities (4) · Longest Road (2) · 1 Victory Point card (1)",
  );
  expect(describePoints(view, 2)).toBe("2 settlements (2) · Largest Army (2)");
});
