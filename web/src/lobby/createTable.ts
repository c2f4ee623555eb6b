import { navigate } from "../browser/router";
import { request } from "../client/connection";
import type { Create, GameKind } from "../protocol/types";
import { botLevel } from "../table/BotLevel";

async function create(settings: Create): Promise<string> {
  const { table } = await request({ type: "create", ...settings });
  if (!table) throw new Error("the server made no table");
  return table;
}

/** Sends no `join`, because the table's page does. */
export async function createAndOpenTable(settings: Create): Promise<void> {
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
