import { h, render } from "preact";
import { afterEach, expect, test } from "vitest";
import { compileMessage } from "../../../scripts/messages";
import { formatDuration, rich, t } from "../../../src/i18n";
import { formatMessage } from "../../../src/i18n/format";
import { bestLanguage, localeFor } from "../../../src/i18n/negotiate";
import { nameOf, storedName } from "../../../src/protocol/names";
import { setLanguage } from "../../support/language";

afterEach(() => setLanguage("en"));

const SEATS = "{n, plural, =0 {none} one {# seat} other {# seats}}";

test.each([
  ["en", SEATS, { n: 0 }, "none"],
  ["en", SEATS, { n: 1 }, "1 seat"],
  ["en", SEATS, { n: 1500 }, "1500 seats"],
  ["de", SEATS, { n: 20_000 }, "20.000 seats"],
  ["en", "{n, plural, other {{a, select, true {#!} other {#?}}}}", { n: 2, a: true }, "2!"],
  ["en", "{a, select, x {X} other {Y}}", { a: "constructor" }, "Y"],
  ["en", "{n, selectordinal, two {#nd} other {#th}}", { n: 22 }, "22nd"],
  ["en", "{all, list}", { all: ["A", "B", "C"] }, "A, B and C"],
  ["de", "{all, list, or}", { all: ["A", "B", "C"] }, "A, B oder C"],
  ["nl", "{all, list}", { all: ["A", "B"] }, "A en B"],
  ["nl", "{n}", { n: 1.5 }, "1,5"],
  ["de", "{n, number, percent}", { n: 0.25 }, "25\u00a0%"],
  ["de", "{ms, duration}", { ms: 190_800_000 }, "2 Tage 5 Stunden"],
  ["en", "Ada: {text, lowerFirst}", { text: "Move B2" }, "Ada: move B2"],
])("in %s, %s with %j reads %s", (code, message, values, text) => {
  setLanguage(code);
  expect(formatMessage(compileMessage(message), values).join("")).toBe(text);
});

test.each([
  ["{n, plural, one {#}}", 'has no "other" case'],
  ["{n, money}", "is not a known format"],
  ["<b>bold", "is not closed"],
  ["<b>bold</i>", "closes nothing"],
  ["{name", "end"],
])("the message %s is refused", (message, error) => {
  expect(() => compileMessage(message)).toThrow(error);
});

test("a duration shows its largest unit and the next", () => {
  expect([0, 999, 61_000, 3_601_000].map(formatDuration)).toEqual([
    "0 seconds",
    "1 second",
    "1 minute 1 second",
    "1 hour",
  ]);
});

test("a user's text is neither a message nor markup", () => {
  const name = "<b>{name}</b> '#'";
  expect(t("result.wins", { name })).toBe(`${name} wins`);
  const line = rich("catan.log.won", { name, points: 10, b: (inner) => h("b", null, inner) });
  const paragraph = document.createElement("p");
  render(line, paragraph);
  expect(paragraph.textContent).toBe(`${name} reached 10 points`);
  expect(paragraph.querySelectorAll("b")).toHaveLength(1);
});

test("a bot is named by its level, and nobody else passes for it", () => {
  setLanguage("de");
  expect(nameOf({ name: "Easy bot 2", bot: "easy" })).toBe("Bot Leicht 2");
  expect(storedName("Hard bot")).toBe("Bot Schwer");
  expect(nameOf({ name: "Easy bot" })).toBe("Easy bot");
  expect(storedName("Ada bot")).toBe("Ada bot");
  expect(nameOf({ name: "bot leicht 2" })).toBe("bot leicht 2 (Mensch)");
});

test.each([
  [["de-AT", "en"], "de", "de-AT"],
  [["fr-BE", "nl-BE", "de"], "nl", "nl-BE"],
  [["en-US", "de"], "en", "en-US"],
  [["PT-br"], "pt-BR", "pt-BR"],
  [["pt-PT"], "pt-BR", "pt-PT"],
  [["fr"], "en", "en"],
  [[], "en", "en"],
  [["en-US@posix"], "en", "en"],
])("a browser that prefers %j gets %s, with the formats of %s", (preferred, code, locale) => {
  expect(bestLanguage(["de", "en", "nl", "pt-BR"], preferred)).toBe(code);
  expect(localeFor(code, preferred)).toBe(locale);
});
