// What the server does about a player who is away, in words.
import { isSlow, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { describeClock } from "./settings";

/** A connected player can be replaced after this many grace periods without a move. */
const SILENT_GRACE_PERIODS = 5;

function describeGrace(table: TableInfo): string {
  return table.grace_ms ? describeClock(Math.ceil(table.grace_ms / 1000)) : "a while";
}

function describeSlowGame({ clock }: TableInfo): string {
  return (
    `You have ${describeClock(clock?.turn_s ?? 0)} for each turn, also with the page closed. ` +
    "If that runs out, default moves are played for you, and the third time in a row you forfeit."
  );
}

/** For the waiting room. */
export function describeAbsence(table: TableInfo): string {
  if (isSlow(table))
    return `This is a slow game, so nobody needs to stay. ${describeSlowGame(table)}`;
  const [waits, grace] = [table.absent === "wait", describeGrace(table)];
  if (!table.clock) {
    return waits
      ? `The game waits for a player who is away. After ${grace} the host may let a bot play for them.`
      : `If a player is away for ${grace}, a bot plays for them until they are back.`;
  }
  const when = waits ? "twice in a row" : "while they are away, or twice in a row";
  return `A player who is away keeps their time. If it runs out ${when}, a bot plays for them until they are back.`;
}

/** What happens if `player` closes the page. */
export function describeBreak(table: TableInfo, player: string | undefined): string {
  const rule = describeBreakInPlay(table, player);
  return table.paused_by ? `Nothing happens during the pause. This holds after it: ${rule}` : rule;
}

function describeBreakInPlay(table: TableInfo, player: string | undefined): string {
  if (isSlow(table))
    return `If you only close the page, your seat is kept. ${describeSlowGame(table)}`;
  if (table.tournament) {
    return `If you only close the page, your clock keeps running, and after ${describeGrace(table)} away you forfeit.`;
  }
  const others = occupants(table).filter((seat) => seat.player && seat.player !== player);
  if (others.every(({ resigned }) => resigned)) {
    return "If you only close the page, the game pauses until you are back.";
  }
  const waits = table.absent === "wait";
  const grace = describeGrace(table);
  const rated = table.rated ? " If the game ends before that, you lose it." : "";
  if (table.clock) {
    const when = waits
      ? "After two such turns in a row"
      : `If you have then been away for ${grace},`;
    return (
      `If you only close the page, your clock keeps running: ${describeClock(table.clock.turn_s)} ` +
      `a turn. When it runs out, the turn is played for you. ${when} a bot plays for you until ` +
      `you are back.${rated}`
    );
  }
  return waits
    ? `If you only close the page, the game waits for you. After ${grace} the host may call a bot to play for you until you are back.`
    : `If you only close the page, after ${grace} a bot plays for you until you are back.${rated}`;
}

/** What the others can expect while a player is away. */
export function describeWait(table: TableInfo): string {
  if (table.tournament) return `They forfeit unless they are back within ${describeGrace(table)}.`;
  if (table.clock) {
    return table.absent === "wait"
      ? "A bot stands in after two timeouts."
      : "A bot stands in only after their time has run out.";
  }
  return table.absent === "wait"
    ? "The game waits for them."
    : `A bot stands in after ${describeGrace(table)}.`;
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
