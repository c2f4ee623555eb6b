// Which language the page is in, and loading it.
import languages from "virtual:languages";
import { storedSignal } from "../browser/storage";
import { loadedLanguage } from "./current";
import { bestLanguage, localeFor } from "./negotiate";

export { languages };

/** Null follows the browser. */
export const chosenLanguage = storedSignal<string | null>("language", null);

function wantedLanguage(): string {
  const codes = languages.map(({ code }) => code);
  const chosen = codes.find((code) => code === chosenLanguage.peek());
  return chosen ?? bestLanguage(codes, navigator.languages);
}

/** Counts the loads, so that a slow one cannot replace a later one. */
let loads = 0;

async function load(code: string): Promise<void> {
  const own = ++loads;
  const file = await languages.find((language) => language.code === code)?.load();
  // Until some language has loaded, any is better than none.
  if (!file || (own !== loads && loadedLanguage.peek())) return;
  document.documentElement.lang = code;
  const locale = localeFor(code, navigator.languages);
  loadedLanguage.value = { code, locale, messages: file.default };
}

/**
 * Resolves once there is a language, and then follows the choice in any tab and the browser's
 * setting. If a language cannot be loaded, the page stays as it is, or starts in English.
 */
export async function followLanguage(onFailure: () => void): Promise<void> {
  const update = () => load(wantedLanguage()).catch(onFailure);
  await load(wantedLanguage()).catch(() => load("en").then(onFailure));
  addEventListener("languagechange", () => void update());
  chosenLanguage.subscribe(() => {
    if (wantedLanguage() !== loadedLanguage.peek()?.code) void update();
    else loads += 1;
  });
}
