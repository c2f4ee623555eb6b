import { expect, test } from "vitest";
import { summarize } from "../../src/lobby/pastGame";
import type { TableInfo } from "../../src/protocol/types";
import { person, tableInfo } from "./support/table";

type Result = NonNullable<TableInfo["result"]>;

function finished(result: Partial<Result>, changes: Partial<TableInfo> = {}): TableInfo {
  const usual: Result = { winners: [0], reason: "points", places: [1, 2], forfeits: [] };
  return tableInfo({ status: "finished", result: { ...usual, ...result }, ...changes });
}

test("each player of a rated game sees their own outcome and change", () => {
  const table = finished({ rating_changes: [16, -15] });
  expect(summarize(table, "ada")).toEqual({ outcome: "Won +16", won: true, details: [] });
  expect(summarize(table, "grace")).toEqual({ outcome: "Lost −15", won: false, details: [] });
});

test("a loser among three is told their place and the winner", () => {
  const seats = [person(0, "Ada"), person(1, "Grace"), person(2, "Sam")];
  const table = finished({ places: [1, 3, 2], forfeits: [1] }, { seats });
  expect(summarize(table, "sam").details).toEqual(["2nd of 3", "Ada won", "Grace stayed away"]);
});

test("pass and play names who won and who resigned", () => {
  const seats = [person(0, "Ada"), { ...person(1, "Grace"), player: "ada", resigned: true }];
  expect(summarize(finished({ forfeits: [1] }, { seats }), "ada")).toEqual({
    outcome: "Ada won",
    won: false,
    details: ["Grace resigned"],
  });
});

test("an expired game is called off, not lost", () => {
  const table = finished({ winners: [], reason: "expired" }, { status: "abandoned" });
  expect(summarize(table, "ada")).toMatchObject({
    outcome: "Called off",
    details: ["Nobody came back"],
  });
});

test("a player whose forfeited seat was given away does not share its win", () => {
  const former_players = [{ seat: 0, player: "sam", name: "Sam", resigned: true }];
  const table = finished({}, { former_players });
  expect(summarize(table, "sam")).toEqual({
    outcome: "Forfeited",
    won: false,
    details: ["Ada won", "Ada took over from Sam"],
  });
  expect(summarize(table, "ada")).toEqual({ outcome: "Won", won: true, details: [] });
  expect(summarize(tableInfo({ former_players }), "sam").outcome).toBe("Forfeited");
});

test("a ban or a run of timeouts is not called a resignation", () => {
  const seats: TableInfo["seats"] = [
    person(0, "Ada"),
    { ...person(1, "Grace"), resigned: true, forfeit: "banned" },
    { ...person(2, "Sam"), resigned: true, forfeit: "timed_out" },
  ];
  expect(summarize(finished({ forfeits: [1, 2] }, { seats }), "ada").details).toEqual([
    "Grace was banned by the host",
    "Sam ran out of time three times in a row",
  ]);
  expect(summarize(tableInfo({ seats }), "sam").outcome).toBe("Timed out");
});
