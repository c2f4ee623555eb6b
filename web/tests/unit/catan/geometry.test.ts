import { expect, test } from "vitest";
import { describePlace, frameOf } from "../../../src/games/catan/geometry";
import type { Catan } from "../../../src/games/catan/model";

test.each([
  ["ore", "an ore harbour"],
  ["wool", "a wool harbour"],
  [null, "a 3:1 harbour"],
])("a harbour for %s reads as %s", (resource, text) => {
  const setup = { tiles: [], harbours: [{ resource, nodes: ["here"] }] };
  expect(describePlace(setup as unknown as Catan["setup"], "here")).toBe(text);
});

test.each([
  ["standard", ["[2,1]", "[1,3]", "[5,3]", "[4,5]"], { x: -328, y: -300, width: 656, height: 600 }],
  ["large", ["[3,1]", "[1,4]", "[6,4]", "[5,7]"], { x: -276, y: -300, width: 760, height: 780 }],
])("the frame holds the outermost tiles of the %s island", (_, land, frame) => {
  const tiles = land.map((at) => ({ at, terrain: "ore" as const }));
  expect(frameOf({ tiles: [...tiles, { at: "[7,8]", terrain: "sea" }] })).toEqual(frame);
});
