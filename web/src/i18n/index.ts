// The texts of src/messages, in the current language.
import type { ComponentChildren } from "preact";
import type { Arguments } from "../../generated/messages";
import { currentLanguage } from "./current";
import { formatMessage } from "./format";

export { formatDate, formatDuration, formatNumber, formatPercent, joinWithAnd } from "./intl";

type TextArguments = Arguments<string | number, never>;
type RichArguments = Arguments<ComponentChildren, (inner: ComponentChildren) => ComponentChildren>;

export type MessageKey = keyof TextArguments;

/** The key of a message that takes no arguments. */
export type PlainKey = {
  [Key in MessageKey]: TextArguments[Key] extends undefined ? Key : never;
}[MessageKey];

/** For a key that is one of several, the arguments of them all. */
type Values<Each> = [Each] extends [undefined]
  ? []
  : (Each extends undefined ? never : (values: Each) => void) extends (values: infer All) => void
    ? [values: All]
    : never;

function pieces(key: string, values: unknown = {}): unknown[] {
  return formatMessage(currentLanguage().messages[key] ?? key, values as Record<string, unknown>);
}

/** Call it while drawing, and keep no result, so that the text follows a change of language. */
export function t<Key extends MessageKey>(key: Key, ...values: Values<TextArguments[Key]>): string {
  return pieces(key, ...values).join("");
}

/** Like `t`, for a message with tags, or with elements among its arguments. */
export function rich<Key extends MessageKey>(
  key: Key,
  ...values: Values<RichArguments[Key]>
): ComponentChildren {
  return pieces(key, ...values);
}
