import type { SeatInfo, TableInfo } from "./types";

/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function occupants(table: TableInfo): SeatInfo[] {
  return table.seats.filter((seat) => seat !== null);
}

/** How many play, or before the start how many can. */
export function countPlayers(table: TableInfo): number {
  return table.status === "waiting" ? table.seats.length : occupants(table).length;
}

export function isOver(table: TableInfo): boolean {
  return table.status === "finished" || table.status === "abandoned";
}

/** A game with an hour or more for a turn goes on with nobody connected. */
export function isSlow({ clock }: Pick<TableInfo, "clock">): boolean {
  return (clock?.turn_s ?? 0) >= 3600;
}

/** Keeps a right-to-left name from reordering the text around it, as `<bdi>` does in markup. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A seat's name, safe to put into a sentence. */
export function nameAt(table: TableInfo, seat: number): string {
  return isolate(table.seats[seat]?.name ?? `Seat ${seat + 1}`);
}

/** Whether a slow table is full and waits for `player`, its host, who is usually elsewhere. */
export function isReadyToStart(table: TableInfo, player: string | undefined): boolean {
  const full = table.seats.every((seat) => seat && !seat.kept);
  return table.status === "waiting" && isSlow(table) && full && table.host === player;
}
