// Deadlines are in the server's time, and the device's clock may be wrong.
import { signal } from "@preact/signals";
import { addressOf } from "../browser/basePath";

/** The Date header has whole seconds, so a clock that is this close is the better of the two. */
const TOLERANCE_MS = 1500;
const RETRY_MS = 30_000;

/** What to add to the device's clock, once that is known. */
const offset = signal<number | null>(null);
let measured: { drift: number; retryAt?: number } | null = null;

/** Changes when the device's clock is set, and on some systems when the device sleeps. */
function drift(): number {
  return Date.now() - performance.now();
}

async function measure(): Promise<void> {
  const attempt: typeof measured = (measured = { drift: drift() });
  const sent = Date.now();
  const response = await fetch(addressOf("/"), { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  const received = Date.now();
  const date = Date.parse(response?.headers.get("Date") ?? "");
  if (attempt !== measured) return;
  if (Number.isNaN(date)) {
    attempt.retryAt = received + RETRY_MS;
    offset.value ??= 0;
    return;
  }
  const difference = date + 500 - (sent + received) / 2;
  offset.value = Math.abs(difference) < TOLERANCE_MS + (received - sent) / 2 ? 0 : difference;
}

/** The server's time, or null until it has been asked. */
export function serverNow(): number | null {
  const stale =
    !measured ||
    Math.abs(drift() - measured.drift) > TOLERANCE_MS ||
    Date.now() > (measured.retryAt ?? Infinity);
  if (stale) void measure();
  return offset.value === null ? null : Date.now() + offset.value;
}
