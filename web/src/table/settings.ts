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
    table.absent === "wait" && "Waits for absent players",
    ...games[table.game].describeOptions(table.options),
    typeof table.seed === "number" && `Seed ${table.seed}`,
  ].filter((text) => typeof text === "string");
}

/** What the table does about a player who is away. */
export function describeAbsence({ absent, clock, grace_ms }: TableInfo): string {
  const grace = grace_ms ? describeClock(Math.ceil(grace_ms / 1000)) : "a while";
  if (!clock) {
    return absent === "wait"
      ? `The game waits for a player who is away. After ${grace} the host may let a bot play for them.`
      : `If a player is away for ${grace}, a bot plays for them until they are back.`;
  }
  const when = absent === "wait" ? "twice in a row" : "while they are away, or twice in a row";
  return `A player who is away keeps their time. If it runs out ${when}, a bot plays for them until they are back.`;
}
