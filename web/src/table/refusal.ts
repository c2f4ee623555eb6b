import { hasErrorCode } from "../client/socket";
import { describeError } from "../errors/describe";

/** Why a table cannot be shown. */
export interface Refusal {
  title: string;
  text: string;
  /** Whether asking again later can succeed. */
  mayPass?: boolean;
}

export const BANNED: Refusal = {
  title: "You are banned from this table",
  text: "Its host sent you away, so you cannot sit, watch or chat here. Other tables are open to you.",
};

export const GONE: Refusal = {
  title: "This table is gone",
  text: "The server lost it in a failure, or it was called off while it was out of reach.",
};

const LOCKED: Refusal = {
  title: "This table is locked",
  text: "Its host lets no newcomers in. Ask them to unlock it, and then try again.",
  mayPass: true,
};

export function describeRefusal(error: unknown): Refusal {
  if (hasErrorCode(error, "forbidden") && error.reason === "banned") return BANNED;
  if (hasErrorCode(error, "forbidden") && error.reason === "table_locked") return LOCKED;
  const text = hasErrorCode(error, "no_such_table", "bad_request")
    ? "The link may be incomplete, or the table was cleared away."
    : describeError(error);
  return { title: "This table cannot be opened", text };
}
