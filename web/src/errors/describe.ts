import { capitalize } from "../util/text";

/** An error as a sentence. */
export function describeError(error: unknown): string {
  const message = capitalize(error instanceof Error ? error.message : String(error));
  return /[.!?]$/.test(message) ? message : `${message}.`;
}
