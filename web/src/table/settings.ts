// A table's settings in words.
import { games } from "../games";
import { countPlayers, isSlow } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { plural } from "../util/text";

export const USUAL_PACE_MS = 600;
export const PACE_NAMES = new Map([
  [0, "Instant"],
  [200, "Brisk"],
  [USUAL_PACE_MS, "Normal"],
  [1200, "Relaxed"],
]);

export function describePace(ms: number): string {
  return PACE_NAMES.get(ms) ?? `${ms} ms`;
}

export function describeClock(seconds: number): string {
  if (seconds > 0 && seconds % 86_400 === 0) return plural(seconds / 86_400, "day");
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** Those that matter in choosing a table. */
export function describeSettings(table: TableInfo): string[] {
  return [
    table.rated && "Rated",
    !!table.tournament && "Tournament",
    table.private && "Private",
    table.locked && "Locked",
    table.clock && `${describeClock(table.clock.turn_s)} a turn`,
    table.absent === "wait" && !isSlow(table) && !table.tournament && "Waits for absent players",
    ...games[table.game].describeOptions(table.options, countPlayers(table)),
    typeof table.seed === "number" && `Seed ${table.seed}`,
  ].filter((text) => typeof text === "string");
}

/** For the waiting room, where a guest must see whatever the host changes. */
export function describeAllSettings(table: TableInfo): string[] {
  return [
    ...describeSettings(table),
    table.undo && "Undo allowed",
    table.anyone_starts && "Anyone may start",
    table.pace_ms !== USUAL_PACE_MS && `Bots: ${describePace(table.pace_ms).toLowerCase()}`,
  ].filter((text) => typeof text === "string");
}
