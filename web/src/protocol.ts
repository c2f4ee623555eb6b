// The generated types, and the few that are derived from them.
import type { Notice, Reply, Request, SeatInfo, State, TableInfo } from "../generated/schema";

export type * from "../generated/schema";

export type Push = Notice | State;

interface ReplyTypes {
  hello: "welcome";
  list: "tables";
  history: "history";
  leaderboard: "leaderboard";
}

export type ReplyTo<R extends Request> = Extract<
  Reply,
  { type: R["type"] extends keyof ReplyTypes ? ReplyTypes[R["type"]] : "ok" }
>;

export function occupants(table: TableInfo): SeatInfo[] {
  return table.seats.filter((seat) => seat !== null);
}

export function isOver(table: TableInfo): boolean {
  return table.status === "finished" || table.status === "abandoned";
}

export function nameAt(table: TableInfo, seat: number): string {
  return table.seats[seat]?.name ?? `Seat ${seat + 1}`;
}
