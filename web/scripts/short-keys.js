// Keys stand both in the code and in a language's file, where they would cost the first load 5 KB.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readLanguage } from "./messages.js";

const SRC = join(import.meta.dirname, "../src");

/** The start of a key that the code completes, as in t(`error.${reason}`). */
const TEMPLATE_START = /(?<=`)\w+\.[\w.]*(?=\$\{)/g;

/** A short key for each that the code only ever writes in full. */
export function shortKeys() {
  const starts = readdirSync(SRC, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => readFileSync(join(SRC, path), "utf8").match(TEMPLATE_START) ?? []);
  const keys = Object.keys(readLanguage("en")).filter(
    (key) => !starts.some((start) => key.startsWith(start)),
  );
  return new Map(keys.map((key, index) => [key, index.toString(36)]));
}
