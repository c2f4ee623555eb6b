// A table's settings in words.
import { gameOf } from "../games";
import { formatDuration, t, type PlainKey } from "../i18n";
import { countPlayers, isSlow } from "../protocol/table";
import type { TableInfo } from "../protocol/types";

export const USUAL_PACE_MS = 600;
export const PACE_NAMES = new Map<number, PlainKey>([
  [0, "pace.instant"],
  [200, "pace.brisk"],
  [USUAL_PACE_MS, "pace.normal"],
  [1200, "pace.relaxed"],
]);

export function describePace(ms: number): string {
  const name = PACE_NAMES.get(ms);
  return name ? t(name) : t("clock.milliseconds", { ms });
}

export function describeClock(seconds: number): string {
  if (seconds > 0 && seconds % 86_400 === 0) return formatDuration(seconds * 1000);
  if (seconds % 3600 === 0) return t("clock.hours", { hours: seconds / 3600 });
  return seconds % 60 === 0
    ? t("clock.minutes", { minutes: seconds / 60 })
    : t("clock.seconds", { seconds });
}

export function describeTurnTime(seconds: number): string {
  return t("clock.perTurn", { time: describeClock(seconds) });
}

/** Those that matter in choosing a table. */
export function describeSettings(table: TableInfo): string[] {
  return [
    table.rated && t("settings.rated"),
    !!table.tournament && t("settings.tournament"),
    table.private && t("settings.private"),
    table.locked && t("settings.locked"),
    table.clock && describeTurnTime(table.clock.turn_s),
    table.absent === "wait" && !isSlow(table) && !table.tournament && t("settings.waits"),
    ...gameOf(table.game).describeOptions(table.options, countPlayers(table)),
    typeof table.seed === "number" && t("settings.seed", { seed: String(table.seed) }),
  ].filter((text) => typeof text === "string");
}

/** For the waiting room, where a guest must see whatever the host changes. */
export function describeAllSettings(table: TableInfo): string[] {
  return [
    ...describeSettings(table),
    table.undo && t("settings.undoAllowed"),
    table.anyone_starts && t("settings.anyoneStarts"),
    table.pace_ms !== USUAL_PACE_MS && t("settings.botPace", { pace: describePace(table.pace_ms) }),
  ].filter((text) => typeof text === "string");
}
