import { join } from "node:path";
import { compileLanguage, languageCodes, MESSAGES_FOLDER, readLanguage } from "./messages.js";
import { shortKeys } from "./short-keys.js";

const LIST = "virtual:languages";
const ONE = "virtual:language/";

/**
 * Makes the module `virtual:languages`, and for each language a compiled file that loads on demand.
 * @returns {import("vite").Plugin}
 */
export function languages() {
  /** @type {Map<string, string>} */
  let short = new Map();
  /** @param {string} key */
  const shorten = (key) => short.get(key) ?? key;
  return {
    name: "languages",
    enforce: "pre",
    configResolved({ command }) {
      if (command === "build") short = shortKeys();
    },
    resolveId: (id) => (id === LIST || id.startsWith(ONE) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LIST}`) return `export default [${languageCodes().map(listEntry).join()}];`;
      if (!id.startsWith(`\0${ONE}`)) return null;
      const code = id.slice(ONE.length + 1);
      for (const read of [code, "en"]) this.addWatchFile(join(MESSAGES_FOLDER, `${read}.json`));
      const messages = Object.entries(compileLanguage(code)).map(([key, message]) => [
        shorten(key),
        message,
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(messages))};`;
    },
    transform(source, id) {
      if (short.size === 0 || !/\.tsx?$/.test(id)) return null;
      return source.replace(/(?<=")\w+\.[\w.]+(?=")/g, shorten);
    },
  };
}

/** @param {string} code */
function listEntry(code) {
  const name = readLanguage(code)["language.name"] ?? code;
  const load = `() => import(${JSON.stringify(ONE + code)})`;
  return `{ ...${JSON.stringify({ code, name })}, load: ${load} }`;
}
