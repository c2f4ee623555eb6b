import { batch, computed, signal } from "@preact/signals";
import { queryParameter, setQuery } from "../browser/router";
import { connection, me, onPush, request } from "../client/connection";
import { hasErrorCode, type Socket } from "../client/socket";
import { describeError } from "../errors/describe";
import { games } from "../games";
import { isOver, occupants } from "../protocol/table";
import type { AnyAction, Chat, Push, State, TableInfo } from "../protocol/types";
import { showToast } from "../ui/toasts";
import { InputGuard } from "./inputGuard";
import { addAnnotations } from "./notes";
import { markSeen } from "./playedFor";
import { Rematch } from "./rematch";
import { nextSeatView, type SeatView } from "./seatView";
import { SharedScreen } from "./sharedScreen";

const CHAT_LINES_KEPT = 200;
const JOIN_RETRY_MS = 2000;

/** What this page knows of one table, and the requests that it makes there. */
export class TableSession {
  readonly table = signal<TableInfo | null>(null);
  /** Why the table cannot be shown. */
  readonly error = signal<string | null>(null);
  readonly chat = signal<Chat[]>([]);
  readonly chatDraft = signal("");
  chatHadFocus = false;
  readonly endingClosed = signal(false);
  /** Whether an action awaits its new state. */
  readonly acting = signal(false);
  /** One for each of the player's seats, or one for a spectator. The newest is last. */
  readonly seatViews = signal<SeatView[]>([]);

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
    return this.watching.value && this.mySeats.value.length > 0 && !!table && !isOver(table);
  });
  /** Whether this is a rated game that the player can still call off. */
  readonly canAbort = computed(
    () => !!this.seatViews.value.at(-1)?.state.can_abort && this.mySeats.value.length > 0,
  );

  private readonly watching = signal(false);
  private closed = false;
  /** The `seq` of the state that the latest action leads to. */
  private awaitedSeq = 0;

  constructor(readonly id: string) {}

  /** Joins or watches the table on every new connection, until the returned function is called. */
  open(): () => void {
    const stopListening = onPush((push) => batch(() => this.receive(push)));
    const stopJoining = connection.subscribe((socket) => void (socket && this.joinOrWatch(socket)));
    const stopGuarding = this.guard.listen();
    return () => {
      this.closed = true;
      stopGuarding();
      stopListening();
      stopJoining();
      this.rematch.close();
      this.leave();
    };
  }

  async sit(seat?: number, name?: string): Promise<void> {
    await request({ type: "join", table: this.id, seat, name });
    this.setWatching(false);
  }

  async standUp(seat: number): Promise<void> {
    const wasLast = this.mySeats.value.length === 1;
    await request({ type: "leave", table: this.id, seat });
    if (wasLast) this.setWatching(true);
  }

  async act({ seq, seat }: State, actions: unknown[]): Promise<void> {
    if (this.acting.value || this.guard.blocksLatestPress()) return;
    this.guard.onAct();
    const seatView = this.seatViews.value.find(({ state }) => state.seat === seat);
    if (seatView) markSeen(seatView);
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
    const watch = async () => {
      if (this.closed) return;
      await socket.request({ type: "watch", table });
      this.setWatching(true);
    };
    this.chat.value = [];
    this.rematch.onNewConnection();
    try {
      if (queryParameter("watch") !== null) await watch();
      else await socket.request({ type: "join", table }).catch(unlessTemporary(watch));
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

  /** Kept in the address, so that a reload or Back does not seat a spectator. */
  private setWatching(watching: boolean): void {
    this.watching.value = watching;
    if (!this.closed) setQuery(watching ? "?watch" : "");
  }

  /** Keeps every seat but a guest's in a waiting room, which would keep others from sitting. */
  private leave(): void {
    const leave = (table: TableInfo) => {
      const player = me.peek()?.player;
      const seated = occupants(table).some((seat) => seat.player === player);
      const guest = seated && table.owner !== player && !this.watching.peek();
      const type = guest && table.status === "waiting" ? "leave" : "unwatch";
      request({ type, table: this.id }).catch(() => undefined);
    };
    const known = this.table.peek();
    if (known) {
      leave(known);
    } else if (this.error.peek() === null) {
      // The page is left before `join` is answered.
      const stopListening = onPush((push) => {
        if (push.type !== "table" || push.table !== this.id) return;
        stopListening();
        if (location.pathname.toLowerCase() !== `/t/${this.id}`) leave(push);
      });
    }
  }

  private receive(push: Push): void {
    if (push.type === "table" && push.table !== this.id) this.rematch.onOtherTable(push);
    if (!("table" in push) || push.table !== this.id) return;
    switch (push.type) {
      case "table":
        this.table.value = push;
        this.tableReceivedAt = performance.now();
        this.updateScreen();
        this.rematch.onFinishedTable(push);
        break;
      case "state":
        this.addState(push);
        this.updateScreen();
        break;
      case "note":
        this.seatViews.value = this.seatViews.value.map((view) => ({
          ...view,
          annotations: addAnnotations(view.annotations, { notes: [push] }, view.log.length),
        }));
        break;
      case "chat":
        this.chat.value = [...this.chat.value, push].slice(-CHAT_LINES_KEPT);
        break;
      case "replaced":
        this.screen.cover();
        this.setWatching(true);
        break;
      case "removed":
        this.setWatching(true);
        showToast("The host freed your seat. You are watching now.");
        break;
    }
  }

  private addState(state: State): void {
    const known = this.seatViews.value;
    const before = known.find((old) => old.state.seat === state.seat) ?? known.at(-1);
    const otherSeats = known.filter(
      (old) => state.seat !== null && old.state.seat !== null && old.state.seat !== state.seat,
    );
    this.seatViews.value = [...otherSeats, nextSeatView(before, state)];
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
    this.screen.update(played, games[table.game]);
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

/** Skips the fallback during an outage, so that it makes no player a spectator. */
function unlessTemporary<T>(fallback: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) =>
    hasErrorCode(error, "unavailable", "offline") ? Promise.reject(error) : fallback();
}
