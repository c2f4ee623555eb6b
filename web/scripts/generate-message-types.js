// Writes generated/messages.d.ts, the keys of the messages and the arguments of each.
import { mkdir, writeFile } from "node:fs/promises";
import { argumentsOf, compileLanguage, languageCodes, readLanguage } from "./messages.js";

const TYPES = {
  value: "Value",
  number: "number",
  choice: "string | boolean",
  list: "readonly Value[]",
  tag: "Tag",
};

const languages = languageCodes().map(compileLanguage);
const lines = Object.keys(readLanguage("en")).map((key) => {
  const found = [...argumentsOf(languages.map((messages) => messages[key] ?? ""))];
  const fields = found.map(([name, kind]) => `${name}: ${TYPES[kind]}`).join("; ");
  return `  ${JSON.stringify(key)}: ${fields ? `{ ${fields} }` : "undefined"};\n`;
});
const directory = new URL("../generated/", import.meta.url);
await mkdir(directory, { recursive: true });
await writeFile(
  new URL("messages.d.ts", directory),
  "// Generated from src/messages by `npm run types`.\n" +
    `export interface Arguments<Value, Tag> {\n${lines.join("")}}\n`,
);
