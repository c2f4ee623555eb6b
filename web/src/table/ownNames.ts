import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import type { TableSession } from "./session";

/** The arguments of a message that says "you", or the names if several people share the screen. */
export function ownNames(session: TableSession, table: TableInfo, seats: number[]) {
  return {
    shared: session.ownSeats.value.length > 1,
    names: seats.map((seat) => nameAt(table, seat)),
  };
}
