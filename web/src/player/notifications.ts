// A browser notification for each new turn and each slow game that ends, if the player has asked for them.
import { computed, effect, signal } from "@preact/signals";
import { addressOf } from "../browser/basePath";
import { isLocked, tryLock, type HeldLock } from "../browser/locks";
import { navigate, tableInAddress } from "../browser/router";
import { storedSignal } from "../browser/storage";
import { me } from "../client/connection";
import { myTables, needsMe } from "../client/myTables";
import { gameOf } from "../games";
import { joinWithAnd, t } from "../i18n";
import { PageError } from "../i18n/PageError";
import { nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeEnded, endedGames } from "./endedGames";

/** Lets a tab that already shows the table notify, because a click then leaves other tabs alone. */
const OTHER_TABS_WAIT_MS = 300;

const wanted = storedSignal("notifications", false);
const permission = signal(readPermission());

export const notificationsOn = computed(() => wanted.value && permission.value === "granted");

function readPermission(): NotificationPermission {
  return "Notification" in window ? Notification.permission : "denied";
}

/** Asks for permission, so it must come from a click. */
export async function turnNotificationsOn(): Promise<void> {
  if (!isSecureContext) throw new PageError("notify.needsHttps");
  try {
    permission.value = await Notification.requestPermission();
    // Phones grant permission, and then refuse a notification that comes from a page.
    if (permission.value === "granted") show(t("notify.testTitle"), t("notify.testBody"));
  } catch {
    throw new PageError("notify.unsupported");
  }
  if (permission.value !== "granted") {
    throw new PageError("notify.denied");
  }
  wanted.value = true;
}

export function turnNotificationsOff(): void {
  wanted.value = false;
}

function show(title: string, body: string, tag?: string): Notification {
  return new Notification(title, { body, tag, icon: addressOf("/icon.svg") });
}

function describeNews(table: TableInfo): string {
  const { title } = gameOf(table.game);
  if (table.result) return `${title} · ${describeEnded(table)}`;
  return table.status === "waiting"
    ? t("notify.ready", { game: title })
    : t("notify.turn", { game: title });
}

/** One waiting turn or one ending. The tab that holds its lock is the one that notifies. */
class News {
  private lock?: HeldLock;
  private timer?: ReturnType<typeof setTimeout>;
  private notification?: Notification;
  private ended = false;

  constructor(
    readonly table: TableInfo,
    isNew: boolean,
  ) {
    const claim = () => {
      this.lock = tryLock(`${table.status}.${table.table}`);
      if (isNew) void this.notify(this.lock);
    };
    if (tableInAddress.peek() === table.table) claim();
    else this.timer = setTimeout(claim, OTHER_TABS_WAIT_MS);
  }

  dismiss(): void {
    this.notification?.close();
  }

  end(): void {
    this.ended = true;
    clearTimeout(this.timer);
    this.lock?.release();
    this.dismiss();
  }

  private async notify(lock: HeldLock): Promise<void> {
    const { table } = this.table;
    if (!wanted.peek() || readPermission() !== "granted" || !(await lock.acquired)) return;
    if ((await isLocked(`lookingAt.${table}`)) || this.ended) return;
    const others = occupants(this.table).filter(({ player }) => player !== me.peek()?.player);
    const names = joinWithAnd(others.map(({ seat }) => nameAt(this.table, seat)));
    this.notification = show(describeNews(this.table), names && t("notify.with", { names }), table);
    this.notification.onclick = () => {
      focus();
      if (tableInAddress.peek() !== table) navigate(`/t/${table}`);
      this.dismiss();
    };
  }
}

export function notifyOfEnding(ended: TableInfo): void {
  const news = new News(ended, true);
  const stop = effect(() => {
    if (endedGames.value.some(({ table }) => table === ended.table)) return;
    news.end();
    queueMicrotask(() => stop());
  });
}

export function notifyOfTurns(): void {
  const turns = new Map<string, News>();
  /** Turns in a player's first list began earlier, and the person has only just opened the page. */
  let hadList = false;
  myTables.subscribe((tables) => {
    const waiting = (tables ?? []).filter(needsMe);
    for (const [id, turn] of turns) {
      if (waiting.some(({ table, status }) => table === id && status === turn.table.status))
        continue;
      turn.end();
      turns.delete(id);
    }
    for (const one of waiting) {
      if (!turns.has(one.table)) turns.set(one.table, new News(one, hadList));
    }
    hadList = tables !== null;
  });

  const inFront = signal(false);
  const look = () => {
    inFront.value = document.visibilityState === "visible" && document.hasFocus();
    permission.value = readPermission();
  };
  look();
  for (const type of ["focus", "blur", "visibilitychange"]) addEventListener(type, look);
  effect(() => {
    const table = tableInAddress.value;
    if (!inFront.value || table === null) return;
    turns.get(table)?.dismiss();
    return tryLock(`lookingAt.${table}`, "shared").release;
  });
}
