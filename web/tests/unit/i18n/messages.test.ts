import { describe, expect, test } from "vitest";
import {
  argumentsOf,
  compileMessage,
  languageCodes,
  readLanguage,
} from "../../../scripts/messages";
import { CARDS } from "../../../src/games/santorini/cards";
import serverCards from "../../../src/games/santorini/cards.json";
import type { Message } from "../../../src/i18n/format";
import { findFixedTexts } from "../support/fixedTexts";
import { sources } from "../support/sources";
import { findUsedKeys } from "../support/usedKeys";

const english = readLanguage("en");

/** The cases of each `select`, as "argument=case". */
function casesOf(message: Message): string[] {
  return [message].flat().flatMap((part) => {
    if (typeof part === "string" || part[2] === undefined) return [];
    if (part[1] === "tag") return casesOf(part[2]);
    const own = part[1] === "select" ? Object.keys(part[2]).map((one) => `${part[0]}=${one}`) : [];
    return [...own, ...Object.values(part[2]).flatMap(casesOf)];
  });
}

/** What the code must pass. One language may need a plural where another only prints the number. */
function signatureOf(text: string): string[] {
  const message = compileMessage(text);
  const names = [...argumentsOf([message])].map(([name, kind]) =>
    kind === "list" || kind === "tag" ? `${name} (${kind})` : name,
  );
  return [...new Set([...names, ...casesOf(message)])].sort();
}

describe.each(languageCodes())("%s.json", (code) => {
  const messages = readLanguage(code);

  test("has exactly the English keys, in alphabetical order", () => {
    expect(Object.keys(messages)).toEqual(Object.keys(english).sort());
  });

  test("has no empty message", () => {
    expect(Object.keys(messages).filter((key) => !messages[key]?.trim())).toEqual([]);
  });

  test.skipIf(code === "en")("has no sentence left in English", () => {
    const isSentence = (text: string) => /\p{L}{2} \p{L}{2}/u.test(text);
    const same = Object.entries(messages).filter(([key, text]) => text === english[key]);
    expect(same.filter(([, text]) => isSentence(text))).toEqual([]);
  });

  test("takes the same arguments as English", () => {
    for (const [key, text] of Object.entries(messages)) {
      expect.soft(signatureOf(text), key).toEqual(signatureOf(english[key] ?? text));
    }
  });
});

test.each([
  ["{name} wins", "{nom} gagne"],
  ["{names, list} win", "{names} gewinnen"],
  ["<b>Roll</b>", "Würfle"],
  ["{you, select, true {You} other {They}}", "{you, select, wahr {Du} other {Sie}}"],
])("the check tells %s from %s", (one, other) => {
  expect(signatureOf(one)).not.toEqual(signatureOf(other));
});

test("every message is used", { timeout: 120_000 }, () => {
  const used = findUsedKeys();
  // The build reads this one, for the switch.
  expect(Object.keys(english).filter((key) => !used.has(key))).toEqual(["language.name"]);
});

test("the English god cards are the server's", () => {
  expect(CARDS).toEqual(serverCards);
});

test("no text for people is written into the code", () => {
  const code = sources.filter(({ path }) => /\.tsx?$/.test(path));
  expect(code.flatMap(({ path, text }) => findFixedTexts(path, text))).toEqual([]);
  const styles = sources.filter(({ path }) => path.endsWith(".css"));
  expect(styles.filter(({ text }) => /[\s;{]content:\s*"[^"]*\p{L}/u.test(text))).toEqual([]);
});

test.each([
  "const f = () => <p>hello</p>;",
  'const f = () => <input placeholder="name" />;',
  'const f = () => <p>{won ? "won" : t("result.lost")}</p>;',
  'const f = () => showToast("Saved");',
  "const f = () => `${count} left`;",
  'const f = () => "no such card";',
  'const TITLE = t("lobby.title");',
])("the check finds the text in %s", (text) => {
  expect(findFixedTexts("a.tsx", text)).toHaveLength(1);
});
