import { formatDate } from "../i18n";

const OLD_AFTER_MS = 10 * 60_000;
/** Less than a week, so that a weekday names one day. */
const WEEKDAY_FOR_MS = 6 * 86_400_000;

/** When a chat line was said, or null if that was just now. Times are by `Date.now`. */
export function describeChatTime(at: number, now: number): string | null {
  if (now - at < OLD_AFTER_MS) return null;
  const said = new Date(at);
  const earlierDay: Intl.DateTimeFormatOptions =
    now - at < WEEKDAY_FOR_MS ? { weekday: "short" } : { day: "numeric", month: "short" };
  const today = said.toDateString() === new Date(now).toDateString();
  return formatDate(at, {
    ...(today ? {} : earlierDay),
    hour: "numeric",
    minute: "2-digit",
  });
}
