import { hasErrorCode } from "../client/socket";
import type { PlainKey } from "../i18n";

/** Why a table cannot be shown. */
export interface Refusal {
  title: PlainKey;
  text: PlainKey | Error;
  /** Whether asking again later can succeed. */
  mayPass?: boolean;
}

export const BANNED: Refusal = {
  title: "refused.banned.title",
  text: "refused.banned.text",
};

export const GONE: Refusal = {
  title: "refused.gone.title",
  text: "refused.gone.text",
};

const LOCKED: Refusal = {
  title: "refused.locked.title",
  text: "refused.locked.text",
  mayPass: true,
};

export function describeRefusal(error: unknown): Refusal {
  if (hasErrorCode(error, "forbidden") && error.reason === "banned") return BANNED;
  if (hasErrorCode(error, "forbidden") && error.reason === "table_locked") return LOCKED;
  const text = hasErrorCode(error, "no_such_table", "bad_request")
    ? "refused.other.text"
    : (error as Error);
  return { title: "refused.other.title", text };
}
