// Gives the app's modules a language, where a test runs them outside a browser.
import { compileLanguage } from "../../scripts/messages";
import { loadedLanguage } from "../../src/i18n/current";

export function setLanguage(code: string, locale = code): void {
  loadedLanguage.value = { code, locale, messages: compileLanguage(code) };
}

setLanguage("en");
