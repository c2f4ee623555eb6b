// Fills in a message that scripts/messages.js has compiled.
import { formatDuration, formatNumber, formatPercent, listFormat, pluralForm } from "./intl";

export type Message = string | Part[];

export type Part =
  | string
  | [
      argument: string,
      format?: "list" | "or" | "duration" | "percent" | "lowerFirst",
      cases?: never,
    ]
  | [argument: string, format: "plural" | "selectordinal" | "select", Record<string, Message>]
  | [argument: string, format: "tag", Message];

/** The pieces of the sentence. A value is never parsed, so a user's text stays text. */
export function formatMessage(message: Message, values: Record<string, unknown>): unknown[] {
  if (typeof message === "string") return [message];
  return message.flatMap((part) => (typeof part === "string" ? [part] : formatPart(part, values)));
}

function formatPart(part: Exclude<Part, string>, values: Record<string, unknown>): unknown[] {
  const value = values[part[0]];
  switch (part[1]) {
    case undefined:
      return [typeof value === "number" ? formatNumber(value) : value];
    case "lowerFirst":
      return [(value as string).replace(/^./u, (first) => first.toLowerCase())];
    case "percent":
      return [formatPercent(value as number)];
    case "duration":
      return [formatDuration(value as number)];
    case "list":
    case "or":
      return formatList(value as unknown[], part[1] === "or" ? "disjunction" : "conjunction");
    case "tag":
      return [(value as (inner: unknown[]) => unknown)(formatMessage(part[2], values))];
    default: {
      const [, format, cases] = part;
      const type = format === "plural" ? "cardinal" : "ordinal";
      const wanted =
        format === "select"
          ? [String(value)]
          : [`=${value as number}`, pluralForm(value as number, type)];
      const found = wanted.find((name) => Object.hasOwn(cases, name)) ?? "other";
      return formatMessage(cases[found] ?? "", values);
    }
  }
}

/** Formats the items' indexes, because an item may be an element. */
function formatList(items: unknown[], type: Intl.ListFormatType): unknown[] {
  return listFormat(type)
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
