import { expect, test } from "vitest";
import { roadBuildingWarning } from "../../../src/games/catan/freeRoads";
import type { Player } from "../../../src/games/catan/model";

// A path of five corners and four edges round the tile [3,3].
const nodes = [
  "([2,2],[2,3],[3,3])",
  "([2,2],[3,2],[3,3])",
  "([3,2],[3,3],[4,3])",
  "([3,3],[3,4],[4,3])",
  "([2,4],[3,3],[3,4])",
];
const edges = ["([2,2],[3,3])", "([3,2],[3,3])", "([3,3],[4,3])", "([3,3],[3,4])"];

function player(seat: number, changes: object): Player {
  const pieces = { roads: [], settlements: [], cities: [], pieces_left: { roads: 14 } };
  return { seat, ...pieces, ...changes } as unknown as Player;
}

/** The player has the first corner and the first edge. */
function warning(own: object, other: object, roads_cross = false) {
  const me = player(0, { settlements: [nodes[0]], roads: [edges[0]], ...own });
  const setup = { nodes, edges, options: { roads_cross } };
  return roadBuildingWarning({ setup, view: { players: [me, player(1, other)] } }, me);
}

test("Road Building needs no warning with two roads and room for them", () => {
  expect(warning({}, {})).toBeNull();
  expect(warning({}, { cities: [nodes[1]] }, true)).toBeNull();
});

test("it warns of too few pieces", () => {
  expect(warning({ pieces_left: { roads: 0 } }, {})).toContain("would build nothing");
  expect(warning({ pieces_left: { roads: 1 } }, {})).toContain("only one");
});

test("it warns when roads or buildings are in the way", () => {
  expect(warning({}, { roads: [edges[1]] })).toContain("nowhere to go");
  expect(warning({}, { cities: [nodes[1]] })).toContain("nowhere to go");
  expect(warning({}, { settlements: [nodes[2]] })).toContain("only one");
});
