import { describe, expect, test } from "vitest";
import { games } from "../../src/games";
import { SHAPES } from "../../src/ui/SeatIcon";
import { range } from "../../src/util/range";
import { contrast, difference, VISIONS } from "./support/colour";
import { sources } from "./support/sources";

type Theme = "light" | "dark";

const SEATS = range(SHAPES.length);
const PAIRS = SEATS.flatMap((one) => range(one).map((other) => [other, one] as const));

/** A custom property of a rule in a style sheet, as a theme resolves it. */
function colourIn(file: string, selector: string, property: string, theme: Theme): string {
  const css = sources.find(({ path }) => path === file)?.text ?? "";
  const value = new RegExp(`${selector} {[^}]*?${property}: ([^;]+);`).exec(css)?.[1] ?? "";
  const alias = /^var\((.+)\)$/.exec(value)?.[1];
  if (alias) return colourIn(file, selector, alias, theme);
  const colour = value.match(/#\w+/g)?.at(theme === "light" ? 0 : -1);
  if (!colour) throw new Error(`${selector} in ${file} has no ${property}`);
  return colour;
}

test("every seat of every game has a shape of its own", () => {
  const most = Math.max(...Object.values(games).flatMap(({ seatCounts }) => seatCounts));
  expect(new Set(SHAPES).size).toBe(SHAPES.length);
  expect(SHAPES.length).toBeGreaterThanOrEqual(most);
});

describe.each(["light", "dark"] as const)("in the %s theme", (theme) => {
  const of = (seat: number, property: string) =>
    colourIn("ui/seats.css", `.seat-${seat}`, property, theme);
  const surface = colourIn("ui/theme.css", ":root", "--surface", theme);

  describe.each(Object.entries(VISIONS))("with %s", (_, vision) => {
    const closerThan = (least: number, property: string) =>
      PAIRS.filter(([a, b]) => !(difference(of(a, property), of(b, property), vision) >= least));

    test("the pieces of any two seats differ", () => {
      expect(closerThan(14, "--seat")).toEqual([]);
    });

    test("their lines differ from each other and from the page", () => {
      expect(closerThan(10, "--seat-line")).toEqual([]);
      for (const seat of SEATS) {
        expect(difference(of(seat, "--seat-line"), surface, vision)).toBeGreaterThan(20);
      }
    });
  });

  test.each(SEATS)("the shape of seat %i stands out from its colour", (seat) => {
    expect(contrast(of(seat, "--on-seat"), of(seat, "--seat"))).toBeGreaterThan(4);
  });
});

test.each([
  ["protanopia", "#d8402f", "#2a7030"],
  ["deuteranopia", "#d8402f", "#4a9030"],
  ["tritanopia", "#2b7de0", "#0d8f7a"],
] as const)("the simulation of %s confuses %s with %s", (kind, one, other) => {
  expect(difference(one, other, VISIONS.normal)).toBeGreaterThan(14);
  expect(difference(one, other, VISIONS[kind])).toBeLessThan(7);
});
