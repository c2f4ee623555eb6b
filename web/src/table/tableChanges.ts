// What a player must be told when a `table` push differs from the one before.
import { t } from "../i18n";
import { occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeAllSettings } from "./settings";

/** For those who wait for the start, and did not make the change themselves. */
export function describeHostsChange(before: TableInfo, after: TableInfo): string | null {
  if (after.status !== "waiting") return null;
  if (before.locked !== after.locked) {
    return t(after.locked ? "host.locked" : "host.unlocked");
  }
  const summary = (table: TableInfo) => [table.seats.length, ...describeAllSettings(table)].join();
  return summary(before) === summary(after) ? null : t("host.changedSettings");
}

/** Only `give_seat` puts a person straight into a bot's seat, and before the start no push says so. */
export function wasGivenSeat(before: TableInfo, after: TableInfo, player?: string): boolean {
  const isNew = (seat: number) => after.status === "waiting" && !!before.seats[seat]?.bot;
  return occupants(after).some((one) => one.player === player && isNew(one.seat));
}
