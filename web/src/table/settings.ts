import { games } from "../games";
import type { TableInfo } from "../protocol/types";

export function describeClock(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeSettings(table: TableInfo): string[] {
  return [
    table.rated && "Rated",
    table.private && "Private",
    table.clock && `${describeClock(table.clock.turn_s)} a turn`,
    ...games[table.game].describeOptions(table.options),
    typeof table.seed === "number" && `Seed ${table.seed}`,
  ].filter((text) => typeof text === "string");
}
