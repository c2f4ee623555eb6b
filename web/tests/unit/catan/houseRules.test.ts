import { expect, test } from "vitest";
import { protectedTiles, rollsLeftWithoutSevens } from "../../../src/games/catan/houseRules";
import { DEFAULT_OPTIONS, type Catan } from "../../../src/games/catan/model";
import { describeOptions, optionsForSeats } from "../../../src/games/catan/options";
import type { Scene } from "../../../src/games/common/game";

function robberScene(allowed: string[]) {
  const player = (seat: number, points: number, held?: string[]) => ({
    seat,
    points,
    cards: held && { held },
    settlements: ["([2,2],[3,2],[3,3])"],
    cities: [],
  });
  const tiles = ["[2,2]", "[3,3]", "[4,4]"].map((at) => ({ at, terrain: "ore" }));
  return {
    setup: { tiles: [...tiles, { at: "[0,0]", terrain: "sea" }] },
    view: {
      on_turn: 0,
      robber: "[3,3]",
      players: [player(0, 2), player(1, 2), player(2, 3), player(3, 3, ["victory_point"])],
    },
    legal: allowed.map((to) => ({ do: "move_robber", to })),
  } as unknown as Scene<Catan>;
}

test("a forbidden tile names the other players there who show two points", () => {
  expect(protectedTiles(robberScene(["[4,4]"]))).toEqual([{ at: "[2,2]", seats: [1, 3] }]);
});

test("no tile is marked if the server allows them all, or the viewer does not move the robber", () => {
  expect(protectedTiles(robberScene(["[2,2]", "[4,4]"]))).toEqual([]);
  expect(protectedTiles(robberScene([]))).toEqual([]);
});

test.each([
  [0, false, 6],
  [1, false, 6],
  [1, true, 5],
  [6, false, 1],
  [6, true, 0],
  [9, false, 0],
])("two rounds of three, in turn %i with rolled %s, leave %i rolls", (turn, rolled, left) => {
  const setup = { options: { no_sevens_rounds: 2 }, order: [0, 1, 2] };
  expect(rollsLeftWithoutSevens({ setup, view: { turn, rolled } } as Scene<Catan>)).toBe(left);
});

test.each([
  ["standard", 4, 5, "large"],
  ["large", 6, 5, "large"],
  ["large", 6, 4, "standard"],
  ["large", 4, 3, "large"],
  ["standard", 4, 3, "standard"],
] as const)("the %s island, from %i seats to %i, becomes %s", (island, before, seats, after) => {
  expect(optionsForSeats({ island }, seats, before).island).toBe(after);
});

test("the options that differ from the usual game are named", () => {
  expect(describeOptions(DEFAULT_OPTIONS, 4)).toEqual([]);
  expect(describeOptions({ island: "large" }, 4)).toEqual(["Large island"]);
  const all = {
    island: "large",
    layout: "balanced",
    friendly_robber: true,
    no_sevens_rounds: 1,
  } as const;
  expect(describeOptions(all, 5)).toEqual([
    "Large island, paired turns",
    "Balanced layout",
    "Friendly robber",
    "No 7s for 1 round",
  ]);
});
