import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { gameOf, sources } from "./support/sources";

/** A file imports from its own entry, and from the lines below it. */
const ORDER = [
  ["main.tsx"],
  ["App.tsx"],
  ["tournament/"],
  ["lobby/", "replay/"],
  ["table/", "player/"],
  ["errors/"],
  ["games/index.ts"],
  ["games/registry.ts"],
  ["games/NAME/"],
  ["games/common/"],
  ["client/", "ui/"],
  ["protocol/"],
  ["i18n/", "messages/"],
  ["browser/", "util/"],
];

function entryOf(path: string): { name: string; line: number } | undefined {
  const game = gameOf(path);
  const name = ORDER.flat().find((entry) => (game ? "games/NAME/" : path).startsWith(entry));
  if (name === undefined) return undefined;
  return { name: game ?? name, line: ORDER.findIndex((line) => line.includes(name)) };
}

function resolve(from: string, specifier: string): string | undefined {
  const base = posix.join(posix.dirname(from), specifier);
  const candidates = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"].map((suffix) => base + suffix);
  return sources.find(({ path }) => candidates.includes(path))?.path;
}

function mayImport(from: string, specifier: string): boolean {
  if (from === "protocol/types.ts" && specifier === "../../generated/schema") return true;
  if (from === "i18n/index.ts" && specifier === "../../generated/messages") return true;
  const [importer, imported] = [entryOf(from), entryOf(resolve(from, specifier) ?? "")];
  if (!importer || !imported) return false;
  // Other code reaches a game only through the registry, and the generic one through the list.
  if (gameOf(resolve(from, specifier) ?? "") && importer.name !== imported.name) {
    return from === (imported.name === "generic" ? "games/index.ts" : "games/registry.ts");
  }
  return importer.name === imported.name || importer.line < imported.line;
}

function forbiddenImports(path: string, text: string): string[] {
  return ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((specifier) => /^[./]/.test(specifier) && !mayImport(path, specifier))
    .map((specifier) => `${path} imports ${specifier}`);
}

test("every file has a place in the import order", () => {
  expect(sources.map(({ path }) => path)).toContain("main.tsx");
  expect(sources.map(({ path }) => path).filter((path) => !entryOf(path))).toEqual([]);
});

test("no file imports against the order", () => {
  expect(sources.flatMap(({ path, text }) => forbiddenImports(path, text))).toEqual([]);
});

test.each([
  ["a higher line", "games/catan/Play.tsx", 'import { Log } from "../../table/Log";'],
  ["a type from a higher line", "ui/Button.tsx", 'import type { A } from "../table/session";'],
  ["a style from a higher line", "table/Log.tsx", 'import "../lobby/lobby.css";'],
  ["a higher line, late", "client/socket.ts", 'const games = await import("../games");'],
  ["a neighbour on its line", "lobby/GameCard.tsx", 'export * from "../replay/useReplay";'],
  ["another game", "games/catan/Play.tsx", 'import { Tower } from "../santorini/pieces";'],
  ["a game, past the registry", "table/Log.tsx", 'import { catan } from "../games/catan";'],
])("the check finds a file that imports %s", (_what, path, text) => {
  expect(forbiddenImports(path, text)).toHaveLength(1);
});
