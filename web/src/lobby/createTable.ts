import { navigate } from "../browser/router";
import { request } from "../client/connection";
import { PageError } from "../i18n/PageError";
import type { Create, GameKind } from "../protocol/types";
import { botLevel } from "../table/BotLevel";

let creating = false;

/** Ignores a request for a table while another is being made, whichever button made it. */
async function createAndOpen(settings: Create, prepare?: (table: string) => Promise<void>) {
  if (creating) return;
  creating = true;
  try {
    const { table } = await request({ type: "create", ...settings });
    if (!table) throw new PageError("error.interrupted");
    await prepare?.(table);
    navigate(`/t/${table}`);
  } finally {
    creating = false;
  }
}

/** Sends no `join`, because the table's page does. */
export function createAndOpenTable(settings: Create): Promise<void> {
  return createAndOpen(settings);
}

export function playBots(game: GameKind, seats: number): Promise<void> {
  return createAndOpen({ game, seats, private: true, undo: true }, async (table) => {
    await request({ type: "join", table });
    for (let taken = 1; taken < seats; taken++) {
      await request({ type: "add_bot", table, level: botLevel.value });
    }
    await request({ type: "start", table });
  });
}
