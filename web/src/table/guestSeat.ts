// A guest who goes from a waiting room frees the seat, which would keep others from sitting.
import { storedSignal } from "../browser/storage";
import { isSlow, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";

/** A closing page cannot tell whether it is being reloaded, so it notes the seat that it frees. */
const freed = storedSignal<{ table?: string; seat?: number }>("freedSeat", {});

/** The seat that `player` frees by going. People wait for a slow game elsewhere, and keep theirs. */
export function guestSeat(table: TableInfo, player: string | undefined): number | undefined {
  if (table.status !== "waiting" || table.owner === player || isSlow(table)) return undefined;
  return occupants(table).find((seat) => seat.player === player)?.seat;
}

export function rememberFreedSeat(table: string, seat: number): void {
  freed.value = { table, seat };
}

/** The seat to ask for after a reload. */
export function takeFreedSeat(table: string): number | undefined {
  if (freed.peek().table !== table) return undefined;
  const { seat } = freed.peek();
  freed.value = {};
  return seat;
}
