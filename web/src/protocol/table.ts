import type { SeatInfo, TableInfo } from "./types";

export function occupants(table: TableInfo): SeatInfo[] {
  return table.seats.filter((seat) => seat !== null);
}

export function isOver(table: TableInfo): boolean {
  return table.status === "finished" || table.status === "abandoned";
}

export function nameAt(table: TableInfo, seat: number): string {
  return table.seats[seat]?.name ?? `Seat ${seat + 1}`;
}
