import { batch, computed, signal } from "@preact/signals";
import { me, onPush, request } from "../client/connection";
import { gameOf } from "../games";
import { t } from "../i18n";
import { isOver, nameAt, occupants } from "../protocol/table";
import type { Act, AnyAction, Chat, Push, State, TableInfo, Undo } from "../protocol/types";
import { showToast } from "../ui/toasts";
import { paragraph } from "../util/text";
import { Attendance } from "./attendance";
import { isBanned } from "./hostRights";
import { InputGuard } from "./inputGuard";
import { forgetSeenBeyondLog, markSeen } from "./playedFor";
import { BANNED, GONE } from "./refusal";
import { Rematch } from "./rematch";
import { nextSeatView, withNote, type SeatView } from "./seatView";
import { SharedScreen } from "./sharedScreen";
import { describeHostsChange, wasGivenSeat } from "./tableChanges";

const CHAT_LINES_KEPT = 200;

/** What this page knows of one table, and the requests that it makes there. */
export class TableSession {
  readonly table = signal<TableInfo | null>(null);
  readonly chat = signal<Chat[]>([]);
  readonly chatDraft = signal("");
  chatHadFocus = false;
  readonly endingClosed = signal(false);
  /** Whether an action awaits its new state. */
  readonly acting = signal(false);
  /** One for each of the player's seats, or one for a spectator. The newest is last. */
  readonly seatViews = signal<SeatView[]>([]);

  readonly attendance: Attendance;
  readonly guard = new InputGuard();
  readonly screen = new SharedScreen();
  readonly rematch = new Rematch(this.table);
  /** When `table` arrived, by `performance.now`. Its `away_ms` count from then. */
  tableReceivedAt = 0;

  readonly isHost = computed(() => !!me.value && this.table.value?.host === me.value.player);
  /** The player's seats, also those that have resigned. */
  readonly ownSeats = computed(() => {
    const seats = this.table.value ? occupants(this.table.value) : [];
    return seats.filter(({ player }) => player === me.value?.player).map(({ seat }) => seat);
  });
  /** The player's seats that are still in the game. */
  readonly mySeats = computed(() =>
    this.ownSeats.value.filter((seat) => !this.table.value?.seats[seat]?.resigned),
  );
  /** Whether the player has seats that this page does not hold, as when another tab took them. */
  readonly replaced = computed(() => {
    const table = this.table.value;
    return (
      this.attendance.watching.value && this.mySeats.value.length > 0 && !!table && !isOver(table)
    );
  });
  /** Whether this is a rated game that the player can still call off. */
  readonly canAbort = computed(
    () => !!this.seatViews.value.at(-1)?.state.can_abort && this.mySeats.value.length > 0,
  );
  /** The state of the page's seat that can take a move back, if one can. */
  readonly undoable = computed(() => {
    const states = this.seatViews.value.map(({ state }) => state);
    return states.find(({ seq, can_undo }) => can_undo && seq === states.at(-1)?.seq) ?? null;
  });

  /** The seat that the host has just taken. It is told with the next `table`, unless a ban follows. */
  private removedSeat: number | null = null;
  /** Whether the next `table` shows what the server has lost, and not what the host did. */
  private isRolledBack = false;
  /** The `seq` of the state that the latest action leads to. */
  private awaitedSeq = 0;

  constructor(readonly id: string) {
    this.attendance = new Attendance(id, this.table);
  }

  /** Joins or watches the table on every new connection, until the returned function is called. */
  open(): () => void {
    const stopListening = onPush((push) => batch(() => this.receive(push)));
    const leave = this.attendance.open(() => {
      // The server sends the recent chat again.
      this.chat.value = [];
      this.rematch.onNewConnection();
    });
    return () => {
      stopListening();
      this.rematch.close();
      leave();
    };
  }

  async sit(seat?: number, name?: string): Promise<void> {
    await request({ type: "join", table: this.id, seat, name });
    this.attendance.setWatching(false);
  }

  async standUp(seat: number): Promise<void> {
    const wasLast = this.mySeats.value.length === 1;
    await request({ type: "leave", table: this.id, seat });
    if (wasLast) this.attendance.setWatching(true);
  }

  act({ seq, seat }: State, actions: unknown[]): Promise<void> {
    return this.play({ type: "act", table: this.id, seq, seat, actions: actions as AnyAction[] });
  }

  undo({ seq, seat }: State): Promise<void> {
    return this.play({ type: "undo", table: this.id, seq, seat });
  }

  async ban(player: string): Promise<void> {
    await request({ type: "remove", table: this.id, player, ban: true });
    this.dropChatOf([player]);
  }

  private async play(message: (Act & { type: "act" }) | (Undo & { type: "undo" })): Promise<void> {
    if (this.acting.value || this.guard.blocksLatestPress()) return;
    this.guard.onAct();
    const seatView = this.seatViews.value.find(({ state }) => state.seat === message.seat);
    if (seatView) markSeen(seatView);
    this.acting.value = true;
    this.awaitedSeq = Infinity;
    try {
      this.awaitedSeq = (await request(message)).seq ?? 0;
    } catch (error) {
      this.finishActing();
      throw error;
    }
  }

  private receive(push: Push): void {
    if (push.type === "table" && push.table !== this.id) this.rematch.onOtherTable(push);
    if (!("table" in push) || push.table !== this.id) return;
    switch (push.type) {
      case "table":
        this.setTable(push);
        this.updateScreen();
        this.rematch.onFinishedTable(push);
        break;
      case "state":
        this.addState(push);
        this.updateScreen();
        break;
      case "note":
        this.seatViews.value = this.seatViews.value.map((view) => withNote(view, push));
        break;
      case "chat":
        this.chat.value = [...this.chat.value, push].slice(-CHAT_LINES_KEPT);
        break;
      case "replaced":
        this.screen.cover();
        this.attendance.setWatching(true);
        break;
      case "removed":
        this.removedSeat = push.seat;
        break;
      case "banned":
        this.attendance.refusal.value = BANNED;
        break;
      case "rolled_back":
        this.isRolledBack = true;
        this.seatViews.value = [];
        this.endingClosed.value = false;
        showToast(t("table.rolledBack"));
        break;
      case "table_gone":
        this.attendance.refusal.value = GONE;
        break;
    }
  }

  private setTable(table: TableInfo): void {
    const before = this.table.value;
    this.table.value = table;
    this.tableReceivedAt = performance.now();
    this.dropChatOf(occupants(table).flatMap((seat) => (isBanned(seat) && seat.player) || []));
    if (table.paused_by && !before?.paused_by) this.screen.cover();
    if (this.isRolledBack) {
      this.onRolledBack();
      return;
    }
    if (!before) return;
    if (before.paused_by !== table.paused_by && this.guard.blocked.value === null) {
      this.guard.onControlsChanged();
    }
    if (before.paused && !table.paused) {
      const waitingSince = performance.now();
      this.seatViews.value = this.seatViews.value.map((view) => ({ ...view, waitingSince }));
    }
    const change = describeHostsChange(before, table);
    if (change && !this.isHost.value) showToast(change);
    if (this.removedSeat !== null) this.onRemoved(table, this.removedSeat);
    if (this.attendance.watching.value && wasGivenSeat(before, table, me.value?.player)) {
      showToast(t("seat.given"));
      // Of the player's windows only one got it, and this makes sure that the others are told.
      this.sit().catch(() => undefined);
    }
  }

  private onRolledBack(): void {
    if (this.removedSeat !== null && this.mySeats.value.length === 0) {
      this.attendance.setWatching(true);
    }
    this.isRolledBack = false;
    this.removedSeat = null;
    this.guard.onControlsChanged();
  }

  private onRemoved(table: TableInfo, seat: number): void {
    this.removedSeat = null;
    const taken = table.seats[seat]
      ? t("seat.givenAway", { name: nameAt(table, seat) })
      : t("seat.freed");
    const hasOthers = this.mySeats.value.length > 0;
    showToast(paragraph(taken, !hasOthers && t("watching.now")));
    if (!hasOthers) this.attendance.setWatching(true);
  }

  private dropChatOf(players: string[]): void {
    const kept = this.chat.value.filter(({ player }) => !players.includes(player));
    if (kept.length < this.chat.value.length) this.chat.value = kept;
  }

  private addState(state: State): void {
    const known = this.seatViews.value;
    const before = known.find((old) => old.state.seat === state.seat) ?? known.at(-1);
    const isOtherSeat = ({ state: { seat } }: SeatView) =>
      state.seat !== null && seat !== state.seat && this.ownSeats.value.some((own) => own === seat);
    const view = nextSeatView(before, state);
    this.seatViews.value = [...known.filter(isOtherSeat), view];
    forgetSeenBeyondLog(view);
    // Only its holder gets a seat's state, so a watcher who gets one has been given the seat.
    if (state.seat !== null && this.attendance.watching.value) this.attendance.setWatching(false);
    const table = this.table.value;
    if (table && view.undoneBy !== null && !this.ownSeats.value.includes(view.undoneBy)) {
      showToast(t("undo.done", { name: nameAt(table, view.undoneBy) }));
    }
    if (this.acting.value) {
      if (state.seq >= this.awaitedSeq) this.finishActing();
    } else if (before && state.seq > this.awaitedSeq && replacesChoices(before.state, state)) {
      this.guard.onControlsChanged();
    }
  }

  /** Waits until each seat has the state of the latest step, because they arrive one by one. */
  private updateScreen(): void {
    const [table, views] = [this.table.value, this.seatViews.value];
    const seq = views.at(-1)?.state.seq;
    const states = this.mySeats.value.flatMap((seat) =>
      views.map(({ state }) => state).filter((state) => state.seat === seat && state.seq === seq),
    );
    if (!table || states.length < this.mySeats.value.length) return;
    const [shown, covered] = [this.screen.shown.value, this.screen.covered.value];
    const played = states.filter(({ seat }) => !table.seats[seat ?? -1]?.stand_in);
    this.screen.update(played, gameOf(table.game));
    const changed = shown !== this.screen.shown.value || covered !== this.screen.covered.value;
    const byItself = shown !== null && this.guard.blocked.value === null;
    if (changed && byItself && this.ownSeats.value.length > 1) this.guard.onControlsChanged();
  }

  private finishActing(): void {
    this.acting.value = false;
    this.guard.onAnswer();
  }
}

/** Whether a player who was about to press something now has other choices. */
function replacesChoices({ legal: before }: State, { legal: after }: State): boolean {
  return before.length > 0 && after.length > 0 && JSON.stringify(before) !== JSON.stringify(after);
}
