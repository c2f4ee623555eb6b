// The order of the player's own tables, and what each is waiting for.
import { isolate, nameAt, occupants } from "../protocol/table";
import type { MyTable } from "../protocol/types";
import { joinWithAnd } from "../util/text";

/** The player's turns come first, the most urgent on top. The rest are newest first. */
export function inOrder(tables: MyTable[]): MyTable[] {
  const rank = ({ your_turn, asked }: MyTable) => (your_turn ? 0 : asked ? 1 : 2);
  const urgency = ({ your_turn, deadline }: MyTable) =>
    your_turn && deadline ? deadline : Number.MAX_SAFE_INTEGER;
  return [...tables].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      urgency(a) - urgency(b) ||
      b.created_at - a.created_at ||
      a.table.localeCompare(b.table),
  );
}

export function describeWait(table: MyTable): string {
  if (table.status === "waiting") {
    return occupants(table).some(({ kept }) => kept) ? "Rematch offered" : "Not started";
  }
  if (table.paused_by) return `Paused by ${isolate(table.paused_by_name ?? "the host")}`;
  if (table.your_turn) return "Your turn";
  if (table.asked) return "An offer for you";
  if (table.paused || table.due.length === 0) return "Paused until a player is back";
  return `Waiting for ${joinWithAnd(table.due.map((seat) => nameAt(table, seat)))}`;
}
