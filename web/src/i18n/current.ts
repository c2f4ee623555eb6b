import { signal } from "@preact/signals";
import type { Message } from "./format";

export interface Language {
  /** The name of its file, such as "de". */
  code: string;
  /** For dates and numbers: the browser's variety of the language, such as "de-AT". */
  locale: string;
  messages: Record<string, Message | undefined>;
}

/** Whatever reads it while it is drawn is drawn again when the language changes. */
export const loadedLanguage = signal<Language | null>(null);

export function currentLanguage(): Language {
  if (!loadedLanguage.value) throw new Error("a text was needed before a language had loaded");
  return loadedLanguage.value;
}
