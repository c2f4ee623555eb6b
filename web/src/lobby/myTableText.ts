// The order of the player's own tables, and what each is waiting for.
import { me } from "../client/connection";
import { needsMe } from "../client/myTables";
import { describeDue } from "../games/common/winners";
import { t } from "../i18n";
import { describeEnded } from "../player/endedGames";
import { occupants } from "../protocol/table";
import type { MyTable } from "../protocol/types";
import { describePause } from "../table/absence";

/** The player's turns come first, the most urgent on top. Then come offers and results. */
export function inOrder(tables: MyTable[]): MyTable[] {
  const rank = (table: MyTable) =>
    needsMe(table) ? 0 : table.asked || isOfferedRematch(table) ? 1 : table.result ? 2 : 3;
  const urgency = ({ your_turn, deadline }: MyTable) =>
    your_turn && deadline ? deadline : Number.MAX_SAFE_INTEGER;
  return [...tables].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      urgency(a) - urgency(b) ||
      b.created_at - a.created_at ||
      a.table.localeCompare(b.table),
  );
}

export function isOfferedRematch(table: MyTable): boolean {
  return occupants(table).some(({ kept, player }) => kept && player === me.peek()?.player);
}

/**
 * A seat gets its player's new name only when they return to it. Of several seats on one screen
 * the page cannot tell which has that name, so those stay as they are.
 */
export function withMyName(table: MyTable, name: string): MyTable {
  const [own, ...more] = occupants(table).filter(({ player }) => player === me.peek()?.player);
  if (!own || more.length > 0 || table.result) return table;
  return { ...table, seats: table.seats.map((seat) => (seat === own ? { ...own, name } : seat)) };
}

export function describeWait(table: MyTable): string {
  if (table.result) return describeEnded(table);
  if (table.status === "waiting") {
    if (needsMe(table)) return t("mine.ready");
    return occupants(table).some(({ kept }) => kept) ? t("mine.rematch") : t("mine.notStarted");
  }
  if (table.paused_by) return describePause(table);
  if (table.your_turn) return t("turn.yours");
  if (table.asked) return t("mine.asked");
  if (table.paused || table.due.length === 0) return t("mine.paused");
  return describeDue(table, table.due);
}
