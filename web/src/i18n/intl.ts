// Numbers, lists, durations and dates in the current language.
import { currentLanguage } from "./current";

const formatters = new Map<string, unknown>();

/** Making a formatter costs far more than using one. */
function formatter<Options, Made>(
  Kind: new (locale: string, options: Options) => Made,
  options: NoInfer<Options>,
  locale = currentLanguage().locale,
): Made {
  const key = Kind.name + locale + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Made;
}

/** Four digits, as in a rating, are not grouped. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return formatter(Intl.NumberFormat, { useGrouping: "min2", ...options }).format(value);
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number): string {
  return formatNumber(share, { style: "percent" });
}

export function formatDate(ms: number, options: Intl.DateTimeFormatOptions): string {
  return formatter(Intl.DateTimeFormat, options).format(ms);
}

export function pluralForm(count: number, type: Intl.PluralRuleType): string {
  return formatter(Intl.PluralRules, { type }).select(count);
}

/** A list is punctuated like the sentence around it, whatever the browser's region. */
export function listFormat(type: Intl.ListFormatType): Intl.ListFormat {
  const { code } = currentLanguage();
  return formatter(Intl.ListFormat, { type }, code === "en" ? "en-GB" : code);
}

export function joinWithAnd(items: string[]): string {
  return listFormat("conjunction").format(items);
}

/** Each unit in seconds, largest first. */
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
] as const;

/** A length of time in its largest unit and the next, such as "2 days 5 hours". */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = UNITS.map(([size, unit], index) => {
    const larger = UNITS[index - 1]?.[0] ?? Infinity;
    return { count: Math.floor((seconds % larger) / size), unit };
  });
  const first = parts.findIndex(({ count }) => count > 0);
  const shown =
    first < 0 ? parts.slice(-1) : parts.slice(first, first + 2).filter(({ count }) => count > 0);
  return shown
    .map(({ count, unit }) => formatNumber(count, { style: "unit", unit, unitDisplay: "long" }))
    .join(" ");
}
