// What the server would let the host do, so that the page offers nothing else.
import { isOver, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";

/** A rated game's host has no tools. */
export function hasHostTools(table: TableInfo, player: string | undefined): boolean {
  return player !== undefined && table.host === player && !table.rated;
}

/** A host who only stands in for the owner cannot change the settings. */
export function mayConfigure(table: TableInfo, player: string | undefined): boolean {
  return hasHostTools(table, player) && (table.owner ?? player) === player;
}

/** A host who only stands in for the owner cannot send the owner away. */
export function mayBan(table: TableInfo, player: string): boolean {
  const banned = occupants(table).some((seat) => seat.player === player && isBanned(seat));
  return player !== table.host && player !== table.owner && !banned;
}

export function isBanned({ forfeit }: SeatInfo): boolean {
  return forfeit === "banned";
}

/** The seats that bots play, less those that would show this watcher a second hand. */
export function seatsToGive(table: TableInfo, player: string): SeatInfo[] {
  if (isOver(table)) return [];
  const people = [...occupants(table), ...(table.former_players ?? [])].filter((one) => one.player);
  const own = people.filter((one) => one.player === player).map(({ seat }) => seat);
  const wasAnothers = (seat: number) =>
    people.some((one) => one.seat === seat && one.player !== player);
  return occupants(table)
    .filter(({ bot, stand_in, resigned }) => !!bot || stand_in || resigned)
    .filter(({ seat }) => own.length === 0 || own.includes(seat))
    .filter(({ seat }) => player !== table.host || !wasAnothers(seat));
}
