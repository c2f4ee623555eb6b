// Reads src/messages/*.json, and compiles their ICU messages for src/i18n/format.ts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";

/** @import { Token } from "@messageformat/parser" */
/** @import { Message, Part } from "../src/i18n/format" */
/** @typedef {"value" | "number" | "choice" | "list" | "tag"} ArgumentKind */

export const MESSAGES_FOLDER = join(import.meta.dirname, "../src/messages");

/** @type {Record<string, "list" | "or" | "duration" | "percent" | "lowerFirst" | undefined>} */
const FORMATS = {
  list: "list",
  "list or": "or",
  duration: "duration",
  lowerFirst: "lowerFirst",
  "number percent": "percent",
};

/** @type {Record<string, ArgumentKind>} */
const KINDS = {
  plural: "number",
  selectordinal: "number",
  duration: "number",
  percent: "number",
  select: "choice",
  list: "list",
  or: "list",
  tag: "tag",
};

/** The code of each language, such as "de". */
export function languageCodes() {
  const files = readdirSync(MESSAGES_FOLDER).filter((name) => name.endsWith(".json"));
  return files.map((name) => name.slice(0, -".json".length));
}

/** @param {string} code */
export function readLanguage(code) {
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(join(MESSAGES_FOLDER, `${code}.json`), "utf8"));
  return /** @type {Record<string, string>} */ (parsed);
}

/**
 * A message that the language lacks is in English, so that a translation can be tried half done.
 * @param {string} code
 */
export function compileLanguage(code) {
  const own = readLanguage(code);
  const entries = Object.entries(readLanguage("en")).map(([key, english]) => {
    try {
      return /** @type {const} */ ([key, compileMessage(own[key] ?? english)]);
    } catch (cause) {
      throw new Error(`${code}.json, "${key}": ${String(cause)}`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

/** @param {string} text */
export function compileMessage(text) {
  return compileTokens(parse(text), "");
}

/**
 * @param {Token[]} tokens
 * @param {string} counted The argument that `#` stands for.
 * @returns {Message}
 */
function compileTokens(tokens, counted) {
  /** @type {Part[]} */
  const parts = [];
  /** @type {{ tag: string, start: number }[]} */
  const open = [];
  for (const token of tokens) {
    if (token.type !== "content") {
      parts.push(compileArgument(token, counted));
      continue;
    }
    for (const piece of token.value.split(/(<\/?\w+>)/).filter(Boolean)) {
      const [, slash, tag] = /^<(\/?)(\w+)>$/.exec(piece) ?? [];
      if (tag === undefined) parts.push(piece);
      else if (!slash) open.push({ tag, start: parts.length });
      else {
        const opening = open.pop();
        if (opening?.tag !== tag) throw new Error(`${piece} closes nothing`);
        parts.push([tag, "tag", parts.splice(opening.start)]);
      }
    }
  }
  if (open[0]) throw new Error(`<${open[0].tag}> is not closed`);
  return parts.length === 1 && typeof parts[0] === "string" ? parts[0] : parts;
}

/**
 * @param {Exclude<Token, { type: "content" }>} token
 * @param {string} counted
 * @returns {Part}
 */
function compileArgument(token, counted) {
  if (token.type === "octothorpe") return [counted];
  if (token.type === "argument") return [token.arg];
  if (token.type === "function") {
    const style = (token.param ?? []).map(({ ctx }) => ctx.text.trim());
    const written = [token.key, ...style].join(" ");
    const format = FORMATS[written];
    if (!format) throw new Error(`"${written}" is not a known format`);
    return [token.arg, format];
  }
  if (token.pluralOffset) throw new Error("a plural cannot have an offset");
  if (!token.cases.some(({ key }) => key === "other")) {
    throw new Error(`{${token.arg}} has no "other" case`);
  }
  const inner = token.type === "select" ? counted : token.arg;
  const cases = token.cases.map(
    ({ key, tokens }) => /** @type {const} */ ([key, compileTokens(tokens, inner)]),
  );
  return [token.arg, token.type, Object.fromEntries(cases)];
}

/**
 * The arguments of one message, or of its translations together.
 * @param {Message[]} messages
 * @param {Map<string, ArgumentKind>} found
 */
export function argumentsOf(messages, found = new Map()) {
  for (const part of messages.flat()) {
    if (typeof part === "string") continue;
    const [name, format] = part;
    const kind = format && KINDS[format];
    found.set(name, kind ?? found.get(name) ?? "value");
    if (part[1] === "tag") argumentsOf([part[2]], found);
    else if (part[2]) argumentsOf(Object.values(part[2]), found);
  }
  return found;
}
