// The link to another device. Its code is after the `#`, which a browser sends to no server.
import { LINK_PAGE, queryParameter } from "../browser/router";
import type { Welcome } from "../protocol/types";

export function linkPath(code: string, table: string | null): string {
  return `${LINK_PAGE}${table === null ? "" : `?table=${encodeURIComponent(table)}`}#${code}`;
}

/** The letters and digits of a code, however it was typed. A whole link may be pasted. */
export function readCode(text: string): string {
  return text
    .slice(text.lastIndexOf("#") + 1)
    .replace(/%[0-9a-f]{2}/gi, "")
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** Moves the code out of the address and into the history's entry, where it outlasts a reload. */
export function takeCodeFromAddress(): string {
  const kept = (history.state as { code?: string } | null)?.code;
  const code = location.hash ? readCode(location.hash) : (kept ?? "");
  history.replaceState({ code }, "", location.pathname + location.search);
  return code;
}

export function forgetCode(): void {
  history.replaceState(null, "");
}

/** Where the link leads once it is used. Someone who only watched is not given a seat. */
export function destination({ tables }: Welcome): string {
  const id = queryParameter("table");
  if (id === null || !/^\w+$/.test(id)) return "/";
  return tables.some(({ table }) => table === id) ? `/t/${id}` : `/t/${id}?watch`;
}
