import { plural } from "./text";

/** Each unit in seconds, largest first. */
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
] as const;

/** A length of time in its largest unit and the next, such as "2 days 5 hours". */
export function describeDuration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = UNITS.map(([size, name], index) => {
    const larger = UNITS[index - 1]?.[0] ?? Infinity;
    return { count: Math.floor((seconds % larger) / size), name };
  });
  const first = parts.findIndex(({ count }) => count > 0);
  if (first < 0) return "0 seconds";
  return parts
    .slice(first, first + 2)
    .filter(({ count }) => count > 0)
    .map(({ count, name }) => plural(count, name))
    .join(" ");
}
