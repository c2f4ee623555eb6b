import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

const SRC = join(import.meta.dirname, "../../../src");

/** Every file under `src`, by its path from there. */
export const sources = readdirSync(SRC, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(SRC, path)).isFile())
  .map((path) => ({
    path: path.replaceAll(sep, "/"),
    text: readFileSync(join(SRC, path), "utf8"),
  }));

/** The game whose folder holds a file, if any does. */
export function gameOf(path: string): string | undefined {
  return /^games\/(?!common\/)([^/]+)\//.exec(path)?.[1];
}
