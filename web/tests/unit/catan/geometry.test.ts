import { expect, test } from "vitest";
import { describePlace } from "../../../src/games/catan/geometry";
import type { Catan } from "../../../src/games/catan/model";

test.each([
  ["ore", "an ore harbour"],
  ["wool", "a wool harbour"],
  [null, "a 3:1 harbour"],
])("a harbour for %s reads as %s", (resource, text) => {
  const setup = { tiles: [], harbours: [{ resource, nodes: ["here"] }] };
  expect(describePlace(setup as unknown as Catan["setup"], "here")).toBe(text);
});
