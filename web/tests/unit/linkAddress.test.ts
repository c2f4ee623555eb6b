import { expect, test } from "vitest";
import { destination, linkPath, readCode, takeCodeFromAddress } from "../../src/player/linkAddress";
import type { Welcome } from "../../src/protocol/types";
import { TABLE, tableInfo } from "./support/table";

test.each([
  "k7m2-q9xw",
  " K7M2 Q9XW\r\n",
  "k7m2\u2013q9xw",
  "\ufeff“k7m2\u00a0q9xw”.",
  "ｋ７ｍ２－ｑ９ｘｗ",
  "#k7m2%20q9xw",
  `https://club.example${linkPath("k7m2-q9xw", TABLE)}`,
])("%j is read as the code", (typed) => {
  expect(readCode(typed)).toBe("k7m2q9xw");
});

test("the code leaves the address, and is still there for a reload", () => {
  history.replaceState(null, "", linkPath("k7m2-q9xw", TABLE));
  expect(takeCodeFromAddress()).toBe("k7m2q9xw");
  expect(location.href).toBe(`${location.origin}/link?table=${TABLE}`);
  expect(takeCodeFromAddress()).toBe("k7m2q9xw");
});

test.each([
  [TABLE, `/t/${TABLE}`],
  ["w4d6h2n9p3", "/t/w4d6h2n9p3?watch"],
  ["../history", "/"],
  [null, "/"],
])("a link for the table %s leads to %s", (table, address) => {
  history.replaceState(null, "", linkPath("k7m2-q9xw", table));
  expect(destination({ tables: [tableInfo()] } as Welcome)).toBe(address);
});
