// What the server does about a player who is away, in words.
import { t } from "../i18n";
import { isolate, isSlow, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { paragraph } from "../util/text";
import { describeClock } from "./settings";

/** A connected player can be replaced after this many grace periods without a move. */
const SILENT_GRACE_PERIODS = 5;

function describeGrace(table: TableInfo): string {
  return table.grace_ms ? describeClock(Math.ceil(table.grace_ms / 1000)) : t("absence.aWhile");
}

function describeSlowGame({ clock }: TableInfo): string {
  return t("absence.slowTurns", { time: describeClock(clock?.turn_s ?? 0) });
}

/** For the waiting room. */
export function describeAbsence(table: TableInfo): string {
  if (isSlow(table)) return t("absence.slow", { rule: describeSlowGame(table) });
  const [waits, grace] = [table.absent === "wait", describeGrace(table)];
  if (!table.clock) {
    return waits ? t("absence.waits", { grace }) : t("absence.standIn", { grace });
  }
  return t(waits ? "absence.clockWaits" : "absence.clockStandIn");
}

/** What happens if `player` closes the page. */
export function describeBreak(table: TableInfo, player: string | undefined): string {
  const rule = describeBreakInPlay(table, player);
  return table.paused_by ? t("break.paused", { rule }) : rule;
}

function describeBreakInPlay(table: TableInfo, player: string | undefined): string {
  if (isSlow(table)) return t("break.slow", { rule: describeSlowGame(table) });
  if (table.tournament) {
    return t("break.tournament", { grace: describeGrace(table) });
  }
  const others = occupants(table).filter((seat) => seat.player && seat.player !== player);
  if (others.every(({ resigned }) => resigned)) {
    return t("break.alone");
  }
  const waits = table.absent === "wait";
  const grace = describeGrace(table);
  const rated = table.rated && t("break.rated");
  if (table.clock) {
    return paragraph(
      t("break.clock", { time: describeClock(table.clock.turn_s) }),
      waits ? t("break.clockWaits") : t("break.clockStandIn", { grace }),
      rated,
    );
  }
  return waits ? t("break.waits", { grace }) : paragraph(t("break.standIn", { grace }), rated);
}

export function describePause({ paused_by_name: name }: TableInfo): string {
  return name ? t("pause.by", { name: isolate(name) }) : t("pause.byHost");
}

/** What the others can expect while a player is away. */
export function describeWait(table: TableInfo): string {
  if (table.tournament) return t("absent.tournament", { grace: describeGrace(table) });
  if (table.clock) {
    return table.absent === "wait" ? t("absent.twoTimeouts") : t("absent.oneTimeout");
  }
  return table.absent === "wait"
    ? t("absent.waits")
    : t("absent.standIn", { grace: describeGrace(table) });
}

interface Waited {
  /** Since the `table` push arrived. */
  sinceTableMs: number;
  /** How long the game has waited for the seat's move, or null if it is not due. */
  onTurnMs: number | null;
}

/** Whether the server would now accept `stand_in` for this seat from a player who may ask. */
export function isStandInDue(table: TableInfo, seat: SeatInfo, waited: Waited): boolean {
  const grace = table.grace_ms;
  if (table.clock || typeof grace !== "number") return false;
  if (!seat.connected && (seat.away_ms ?? 0) + waited.sinceTableMs >= grace) return true;
  return waited.onTurnMs !== null && waited.onTurnMs >= SILENT_GRACE_PERIODS * grace;
}
