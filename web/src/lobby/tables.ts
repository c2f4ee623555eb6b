// Ways to get a table, and words for one.
import { request } from "../client/client";
import { navigate } from "../client/router";
import { games } from "../games/registry";
import type { Create, GameKind, TableInfo } from "../protocol";
import { botLevel } from "./BotLevel";

async function create(settings: Create): Promise<string> {
  const { table } = await request({ type: "create", ...settings });
  if (!table) throw new Error("the server made no table");
  return table;
}

/** The table's page takes the seat. */
export async function hostTable(settings: Create): Promise<void> {
  navigate(`/t/${await create(settings)}`);
}

export async function playBots(game: GameKind, seats: number): Promise<void> {
  const table = await create({ game, seats, private: true });
  await request({ type: "join", table });
  for (let taken = 1; taken < seats; taken++) {
    await request({ type: "add_bot", table, level: botLevel.value });
  }
  await request({ type: "start", table });
  navigate(`/t/${table}`);
}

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
