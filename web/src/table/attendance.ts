import { signal, type ReadonlySignal } from "@preact/signals";
import { queryParameter, setQuery, tableInAddress } from "../browser/router";
import { connection, me, onPush, reconnect, request } from "../client/connection";
import { hasErrorCode, type Socket } from "../client/socket";
import type { TableInfo } from "../protocol/types";
import { guestSeat, rememberFreedSeat, takeFreedSeat } from "./guestSeat";
import { BANNED, describeRefusal, type Refusal } from "./refusal";

const JOIN_RETRY_MS = 2000;

/** Brings the page to its table on every connection, as a player or a watcher, and away again. */
export class Attendance {
  readonly watching = signal(false);
  readonly refusal = signal<Refusal | null>(null);

  private closed = false;

  constructor(
    private readonly id: string,
    private readonly table: ReadonlySignal<TableInfo | null>,
  ) {}

  /** Calls `beforeJoining` each time. The returned function leaves the table. */
  open(beforeJoining: () => void): () => void {
    const stopJoining = connection.subscribe((socket) => {
      if (!socket || this.refusal.peek() === BANNED) return;
      beforeJoining();
      void this.joinOrWatch(socket);
    });
    const onHide = () => this.leaveSite();
    const onShow = ({ persisted }: PageTransitionEvent) => void (persisted && reconnect());
    addEventListener("pagehide", onHide);
    addEventListener("pageshow", onShow);
    return () => {
      this.closed = true;
      removeEventListener("pagehide", onHide);
      removeEventListener("pageshow", onShow);
      stopJoining();
      this.leave();
    };
  }

  /** Takes a free seat, or the player's own seats back. Watches if there is none. */
  private async joinOrWatch(socket: Socket): Promise<void> {
    const table = this.id;
    const watch = async () => {
      if (this.closed) return;
      await socket.request({ type: "watch", table });
      this.setWatching(true);
    };
    const join = (seat?: number): Promise<unknown> =>
      socket
        .request({ type: "join", table, seat })
        .catch(ifNoSeat(seat === undefined ? watch : join));
    try {
      await (queryParameter("watch") === null ? join(takeFreedSeat(table)) : watch());
      this.refusal.value = null;
    } catch (error) {
      if (hasErrorCode(error, "unavailable") && error.reason !== "broken_game") {
        setTimeout(() => void (this.closed || this.joinOrWatch(socket)), JOIN_RETRY_MS);
      } else if (!hasErrorCode(error, "offline")) {
        this.refusal.value = describeRefusal(error);
      }
    }
  }

  /** Kept in the address, so that a reload or Back does not seat a spectator. */
  setWatching(watching: boolean): void {
    this.watching.value = watching;
    if (!this.closed) setQuery(watching ? "?watch" : "");
  }

  /** Keeps every seat but a guest's in a waiting room. */
  private leave(): void {
    if (this.refusal.peek()) return;
    const leave = (table: TableInfo) => {
      const guest = guestSeat(table, me.peek()?.player) !== undefined && !this.watching.peek();
      request({ type: guest ? "leave" : "unwatch", table: this.id }).catch(() => undefined);
    };
    const known = this.table.peek();
    if (known) {
      leave(known);
    } else {
      // The page is left before `join` is answered.
      const stopListening = onPush((push) => {
        if (push.type !== "table" || push.table !== this.id) return;
        stopListening();
        if (tableInAddress.peek() !== this.id) leave(push);
      });
    }
  }

  /** This may be a reload, which must not cost a guest the host's role, or end a rematch. */
  private leaveSite(): void {
    const table = this.table.peek();
    if (!table || this.watching.peek() || table.origin === "rematch") return;
    const player = me.peek()?.player;
    const seat = table.host === player ? undefined : guestSeat(table, player);
    const socket = connection.peek();
    if (seat === undefined || !socket || this.refusal.peek()) return;
    rememberFreedSeat(this.id, seat);
    socket.request({ type: "leave", table: this.id }).catch(() => undefined);
  }
}

/** Skips the fallback if it would be refused too, or would make a spectator during an outage. */
function ifNoSeat<T>(fallback: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) =>
    hasErrorCode(error, "unavailable", "offline", "forbidden") ? Promise.reject(error) : fallback();
}
