// What people and bots are called on the page.
import { t } from "../i18n";
import type { Level } from "./types";

export const LEVELS: Level[] = ["random", "easy", "medium", "hard"];

/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The server numbers a name that is taken. */
const NUMBER = / \d+$/;

/** Keeps a right-to-left name from reordering the text around it, as `<bdi>` does in markup. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A built-in bot is named by its level, in the reader's language. */
export function nameOf({ name, bot }: { name: string; bot?: Level | null }): string {
  if (bot) return t(`bot.${bot}`) + (NUMBER.exec(name)?.[0] ?? "");
  // The server marks only the people whose names look like a bot's English one.
  const stem = name.replace(NUMBER, "").toLowerCase();
  const posesAsBot = LEVELS.some((level) => t(`bot.${level}`).toLowerCase() === stem);
  return posesAsBot ? t("name.person", { name }) : name;
}

/** The level of the built-in bot that has this name. The server lets no person have it. */
export function levelNamed(name: string): Level | undefined {
  const level = /^(\w+) bot(?: \d+)?$/.exec(name)?.[1]?.toLowerCase();
  return LEVELS.find((known) => known === level);
}

/** For a name that comes without its seat, as in a note or an error. Safe to put into a sentence. */
export function storedName(name: string): string {
  return isolate(nameOf({ name, bot: levelNamed(name) }));
}
