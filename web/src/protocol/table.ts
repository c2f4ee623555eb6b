import { t } from "../i18n";
import { isolate, nameOf } from "./names";
import type { Outcome, SeatInfo, TableInfo } from "./types";

export { isolate };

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

/** A seat's name, safe to put into a sentence. */
export function nameAt(table: TableInfo, seat: number): string {
  const occupant = table.seats[seat];
  return occupant ? isolate(nameOf(occupant)) : t("name.seat", { seat: seat + 1 });
}

/** Whether a game was played out, and nobody won. */
export function isDraw({ reason }: Outcome): boolean {
  return reason === "draw";
}

/** Whether a slow table is full and waits for `player`, its host, who is usually elsewhere. */
export function isReadyToStart(table: TableInfo, player: string | undefined): boolean {
  const full = table.seats.every((seat) => seat && !seat.kept);
  return table.status === "waiting" && isSlow(table) && full && table.host === player;
}
