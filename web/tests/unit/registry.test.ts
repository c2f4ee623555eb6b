import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { games } from "../../src/games";
import type { Reason } from "../../src/protocol/types";
import { describeEnding } from "../../src/table/result";
import { gameOf, sources } from "./support/sources";
import { outcome, tableInfo } from "./support/table";

const schemaPath = join(import.meta.dirname, "../../../protocol/schema.json");
const schema = JSON.parse(readFileSync(schemaPath, "utf8")) as { $defs: Record<string, Def> };

interface Def {
  const?: string;
  enum?: string[];
  oneOf?: Def[];
  anyOf?: Def[];
  $ref?: string;
}

function valuesOf(def: Def = {}): string[] {
  if (def.$ref) return valuesOf(schema.$defs[def.$ref.replace("#/$defs/", "")]);
  if (def.const) return [def.const];
  return def.enum ?? (def.oneOf ?? def.anyOf ?? []).flatMap((part) => valuesOf(part));
}

/** The names of games anywhere in a text, and their endings and options as strings or keys. */
function gameWordsIn(text: string): string[] {
  return Object.values(games).flatMap(({ kind, endings, defaultOptions }) => [
    ...(text.toLowerCase().includes(kind) ? [kind] : []),
    ...Object.keys({ ...endings, ...(defaultOptions as object) }).filter((word) =>
      new RegExp(`["'.]${word}(?![\\w-])|(?<![\\w-])${word}:`).test(text),
    ),
  ]);
}

test("each game is registered under its own name", () => {
  const registered = Object.entries(games).map(([name, { kind }]) => [name, kind]);
  const expected = valuesOf(schema.$defs.GameKind).map((kind) => [kind, kind]);
  expect(registered.sort()).toEqual(expected.sort());
});

test("shared code names no game, and none of a game's endings or options", () => {
  const shared = sources.filter(
    ({ path }) => !gameOf(path) && path !== "games/registry.ts" && !path.startsWith("messages/"),
  );
  const found = shared.flatMap(({ path, text }) => gameWordsIn(text).map((word) => [path, word]));
  // A tournament has points of its own.
  const isOwn = ([path, word]: string[]) => path?.startsWith("tournament/") && word === "points";
  expect(found.filter((use) => !isOwn(use))).toEqual([]);
});

test("the check finds a game's name, ending and option", () => {
  const text = 'const Catan = reason === "no_moves" || options.gods || { climb: 1 };';
  expect(gameWordsIn(text).sort()).toEqual(["catan", "climb", "gods", "no_moves"]);
});

test("every ending in the schema has a sentence", () => {
  const reasons = valuesOf(schema.$defs.Reason) as Reason[];
  const isWorded = (reason: Reason) =>
    Object.values(games).some(({ kind }) =>
      describeEnding(tableInfo({ game: kind }), outcome({ reason, forfeits: [] })),
    );
  expect(reasons).toContain("resignation");
  expect(reasons.filter((reason) => !isWorded(reason))).toEqual([]);
});
