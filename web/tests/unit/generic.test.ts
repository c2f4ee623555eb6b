import { expect, test } from "vitest";
import { isSameJson, withNames } from "../../src/games/generic/model";
import { choicesOf, describeOptions, fieldsOf } from "../../src/games/generic/options";
import { tableInfo } from "./support/table";

test("a name that looks like a placeholder stays as it is", () => {
  const table = tableInfo({});
  const seats = table.seats.map((seat) => seat && { ...seat, name: `{seat 0}$&${seat.seat}` });
  expect(withNames("{seat 1}, {seat}", { ...table, seats })).toBe("{seat 0}$&1, {seat}");
});

test("actions are compared without the order of their fields", () => {
  expect(isSameJson({ do: "bid", dice: [1, 2] }, { dice: [1, 2], do: "bid" })).toBe(true);
  expect(isSameJson({ do: "bid", dice: [1, 2] }, { do: "bid", dice: [2, 1] })).toBe(false);
  expect(isSameJson({ do: "bid" }, undefined)).toBe(false);
});

test.each([
  [{ type: "integer", minimum: 4, maximum: 6 }, [4, 5, 6]],
  [{ type: "integer", minimum: 0, maximum: 255 }, []],
  [{ type: "string", enum: ["short", "long"] }, ["short", "long"]],
  [{ oneOf: [{ enum: ["short"] }, { const: "long" }, { type: "null" }] }, ["short", "long", null]],
  [{ oneOf: [{ const: "short" }, { type: "object" }] }, []],
])("the choices of %j are %j", (schema, choices) => {
  expect(choicesOf(schema)).toEqual(choices);
});

test("only the options that differ from the defaults are described", () => {
  const fields = fieldsOf({ properties: { open_hands: {}, mode: { title: "End" }, rows: {} } });
  const defaults = { open_hands: false, mode: "full", rows: 6 };
  const options = { open_hands: true, mode: "sudden_death", rows: 6 };
  expect(describeOptions(fields, options, defaults)).toEqual(["Open hands", "End: Sudden death"]);
});
