import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { addressOf } from "../browser/basePath";
import { navigate } from "../browser/router";
import { me, request } from "../client/connection";
import { isSlow, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";

/** The rematch of a finished table. The page stays at that table until the new game starts. */
export class Rematch {
  /** Who made the latest offer. The table forgets it when the offer is cancelled. */
  offeredBy: string | null = null;

  private readonly latestPush = signal<TableInfo | null>(null);
  /** The new table, while it is on offer or after it has started. */
  readonly table = computed(() => {
    const table = this.latestPush.value;
    return table && table.table === this.finished.value?.rematch ? table : null;
  });
  /** Whether the player has offered or accepted, and waits for the others. */
  readonly accepted = computed(
    () => this.table.value?.status === "waiting" && seatsTaken(this.table.value).length > 0,
  );

  private followed: string | null = null;
  private goesToNewGame = false;

  constructor(private readonly finished: ReadonlySignal<TableInfo | null>) {}

  async offerOrAccept(): Promise<void> {
    const table = this.finished.value?.table;
    if (!table) return;
    this.goesToNewGame = true;
    try {
      await request({ type: "rematch", table, sit: true });
    } catch (error) {
      this.goesToNewGame = false;
      throw error;
    }
    this.goIfStarted();
  }

  async declineOrWithdraw(): Promise<void> {
    const table = this.finished.value?.table;
    if (table) await request({ type: "rematch", table, cancel: true });
  }

  onNewConnection(): void {
    this.followed = null;
  }

  /** Follows the new table, to learn who has accepted and when it starts. */
  onFinishedTable(finished: TableInfo): void {
    this.offeredBy = finished.rematch_by ?? this.offeredBy;
    const table = finished.rematch ?? null;
    if (table !== this.followed) {
      if (this.followed) this.goesToNewGame = false;
      this.stopFollowing();
      const played = occupants(finished).some(({ player }) => player === me.value?.player);
      this.followed = played || this.goesToNewGame ? table : null;
      if (this.followed && !this.goesToNewGame) this.send({ type: "watch", table: this.followed });
      else if (this.followed && this.accepted.value) this.sitAgain();
    }
    this.goIfStarted();
  }

  onOtherTable(table: TableInfo): void {
    if (table.origin !== "rematch" || table.status === "abandoned") return;
    this.latestPush.value = table;
    // After a reload the seat is still accepted, but no connection holds it.
    const unheld = seatsTaken(table).some(({ connected }) => !connected);
    if (this.accepted.value && unheld && !this.goesToNewGame) this.sitAgain();
    this.goIfStarted();
  }

  /** Withdraws, so that no game starts with a player who has gone. A slow game's offer waits. */
  close(): void {
    this.goesToNewGame = false;
    if (this.followed && location.pathname === addressOf(`/t/${this.followed}`)) return;
    const waits = !!this.table.value && isSlow(this.table.value);
    if (this.accepted.value && !waits) this.declineOrWithdraw().catch(() => undefined);
    this.stopFollowing();
  }

  private sitAgain(): void {
    this.offerOrAccept().catch(() => undefined);
  }

  private goIfStarted(): void {
    const table = this.table.value;
    if (!this.goesToNewGame || !table || table.status === "waiting") return;
    this.goesToNewGame = false;
    navigate(`/t/${table.table}`);
  }

  private stopFollowing(): void {
    if (this.followed) this.send({ type: "unwatch", table: this.followed });
    this.followed = null;
  }

  /** A failure needs no report, because the finished table's pushes still tell of the offer. */
  private send(message: { type: "watch" | "unwatch"; table: string }): void {
    request(message).catch(() => undefined);
  }
}

function seatsTaken(table: TableInfo): SeatInfo[] {
  return occupants(table).filter(({ player, kept }) => player === me.value?.player && !kept);
}
