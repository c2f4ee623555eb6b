// Writes generated/schema.d.ts, the TypeScript types of protocol/schema.json.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

/**
 * The compiler lets a `$ref` and its sibling `properties` overwrite each other, but both apply.
 * It also makes a numbered copy of a type for each `$ref` that has a description or a default.
 * @param {string} _key
 * @param {unknown} value
 */
function isolateReference(_key, value) {
  if (typeof value !== "object" || value === null || !("$ref" in value)) return value;
  const { $ref, ...siblings } = value;
  return "properties" in siblings ? { allOf: [{ $ref }, siblings] } : { $ref };
}

const text = await readFile(new URL("../../protocol/schema.json", import.meta.url), "utf8");
/** @type {unknown} */
const parsed = JSON.parse(text, isolateReference);
const { $defs } = /** @type {{ $defs: Record<string, object> }} */ (parsed);
// Only what the root reaches gets a type, and no message holds the HTTP bodies.
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ anyOf, $defs }, "Anything", {
  additionalProperties: false,
  bannerComment: "// Generated from protocol/schema.json by `npm run types`.",
});
const directory = new URL("../generated/", import.meta.url);
await mkdir(directory, { recursive: true });
await writeFile(new URL("schema.d.ts", directory), types);
