import { batch, computed, signal } from "@preact/signals";
import { queryParameter, setQuery } from "../browser/router";
import { connection, me, onPush, reconnect, request } from "../client/connection";
import { hasErrorCode, type Socket } from "../client/socket";
import { describeError } from "../errors/describe";
import { isOver, occupants } from "../protocol/table";
import type { AnyAction, Chat, Push, State, TableInfo } from "../protocol/types";
import { showToast } from "../ui/toasts";
import { InputGuard } from "./inputGuard";

const CHAT_LINES_KEPT = 200;
const JOIN_RETRY_MS = 2000;

/** The game as one seat, or a spectator, knows it. */
export interface SeatView {
  state: State;
  setup: unknown;
  log: unknown[];
  /** When the clock runs out, by `performance.now`. */
  deadline: number | null;
}

/** What this page knows of one table, and the requests that it makes there. */
export class TableSession {
  readonly table = signal<TableInfo | null>(null);
  /** Why the table cannot be shown. */
  readonly error = signal<string | null>(null);
  readonly chat = signal<Chat[]>([]);
  /** Whether another tab or device has taken the player's seats. */
  readonly replaced = signal(false);
  /** Whether an action awaits its new state. */
  readonly acting = signal(false);
  /** One for each of the player's seats, or one for a spectator. The newest is last. */
  readonly seatViews = signal<SeatView[]>([]);

  readonly guard = new InputGuard();

  readonly isHost = computed(() => !!me.value && this.table.value?.host === me.value.player);
  readonly mySeats = computed(() => {
    const seats = this.table.value ? occupants(this.table.value) : [];
    return seats.filter((s) => s.player === me.value?.player && !s.resigned).map((s) => s.seat);
  });

  private closed = false;
  /** The `seq` of the state that the latest action leads to. */
  private awaitedSeq = 0;

  constructor(readonly id: string) {}

  /** Joins or watches the table on every new connection, until the returned function is called. */
  open(): () => void {
    const stopListening = onPush((push) => this.receive(push));
    const stopJoining = connection.subscribe((socket) => void (socket && this.joinOrWatch(socket)));
    const stopGuarding = this.guard.listen();
    return () => {
      this.closed = true;
      stopGuarding();
      stopListening();
      stopJoining();
      this.leave();
    };
  }

  async sit(seat?: number, name?: string): Promise<void> {
    await request({ type: "join", table: this.id, seat, name });
    this.replaced.value = false;
    setQuery("");
  }

  async standUp(seat: number): Promise<void> {
    const wasLast = this.mySeats.value.length === 1;
    await request({ type: "leave", table: this.id, seat });
    if (wasLast) setQuery("?watch");
  }

  async act({ seq, seat }: State, actions: unknown[]): Promise<void> {
    if (this.acting.value || this.guard.blocksLatestPress()) return;
    this.guard.onAct();
    this.acting.value = true;
    this.awaitedSeq = Infinity;
    try {
      const reply = await request({
        type: "act",
        table: this.id,
        seq,
        seat,
        actions: actions as AnyAction[],
      });
      this.awaitedSeq = reply.seq ?? 0;
    } catch (error) {
      this.finishActing();
      throw error;
    }
  }

  /** Takes a free seat, or the player's own seats back. Watches if that is refused. */
  private async joinOrWatch(socket: Socket): Promise<void> {
    const table = this.id;
    const watch = () => socket.request({ type: "watch", table });
    this.chat.value = [];
    try {
      if (this.replaced.peek() || queryParameter("watch") !== null) await watch();
      else await socket.request({ type: "join", table }).catch(unlessUnavailable(watch));
    } catch (error) {
      if (hasErrorCode(error, "unavailable")) {
        setTimeout(() => void (this.closed || this.joinOrWatch(socket)), JOIN_RETRY_MS);
      } else if (hasErrorCode(error, "no_such_table", "bad_request")) {
        this.error.value = "The link may be incomplete, or the table was cleared away.";
      } else if (!hasErrorCode(error, "offline")) {
        this.error.value = describeError(error);
      }
    }
  }

  private leave(): void {
    const table = this.table.value;
    if (!table) return;
    // `leave` would give a seat up for good.
    if (this.mySeats.value.length > 0 && !isOver(table)) reconnect();
    else request({ type: "leave", table: this.id }).catch(() => undefined);
  }

  private receive(push: Push): void {
    if (!("table" in push) || push.table !== this.id) return;
    switch (push.type) {
      case "table":
        this.table.value = push;
        break;
      case "state":
        batch(() => this.addState(push));
        break;
      case "chat":
        this.chat.value = [...this.chat.value, push].slice(-CHAT_LINES_KEPT);
        break;
      case "replaced":
        this.replaced.value = true;
        break;
      case "removed":
        setQuery("?watch");
        showToast("The host freed your seat. You are watching now.");
        break;
    }
  }

  private addState(state: State): void {
    const known = this.seatViews.value;
    const before = known.find((old) => old.state.seat === state.seat) ?? known.at(-1);
    const seatView: SeatView = {
      state,
      setup: state.setup ?? before?.setup,
      log: [...(state.history ?? before?.log ?? []), ...state.events],
      deadline: typeof state.clock_ms === "number" ? performance.now() + state.clock_ms : null,
    };
    const otherSeats = known.filter(
      (old) => state.seat !== null && old.state.seat !== null && old.state.seat !== state.seat,
    );
    this.seatViews.value = [...otherSeats, seatView];
    if (this.acting.value) {
      if (state.seq >= this.awaitedSeq) this.finishActing();
    } else if (before && state.seq > this.awaitedSeq && replacesChoices(before.state, state)) {
      this.guard.onControlsChanged();
    }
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

/** Skips the fallback for `unavailable`, so that a short outage makes no player a spectator. */
function unlessUnavailable<T>(fallback: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) => (hasErrorCode(error, "unavailable") ? Promise.reject(error) : fallback());
}
