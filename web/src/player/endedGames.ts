// The slow games that ended while the player was elsewhere, also with the browser closed.
import { computed, effect, signal } from "@preact/signals";
import { tableInAddress } from "../browser/router";
import { storedSignal } from "../browser/storage";
import { me, request } from "../client/connection";
import { myTables } from "../client/myTables";
import { describeWinners } from "../games/common/winners";
import { t } from "../i18n";
import { isDraw, isSlow, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";

const HISTORY_PAGES_SEARCHED = 5;

interface SlowGame {
  player: string;
  table: string;
  /** The table with its result, once the game is over. */
  ended?: TableInfo;
}

/** Each is kept until the player has seen how it ended. */
const slowGames = storedSignal<SlowGame[]>("slowGames", []);

export const endedGames = computed(() =>
  slowGames.value.flatMap(({ player, ended }) =>
    ended && player === me.value?.player ? ended : [],
  ),
);

export function describeEnded(table: TableInfo): string {
  const { result } = table;
  const own = occupants(table).filter(({ player }) => player === me.peek()?.player);
  if (!result || (result.winners.length === 0 && !isDraw(result))) return t("result.calledOff");
  const seats = own.map(({ seat }) => seat);
  return t("result.gameOver", { result: describeWinners(table, result, seats) });
}

function change(edit: (games: SlowGame[]) => SlowGame[]): void {
  slowGames.refresh();
  slowGames.value = edit(slowGames.peek());
}

export function dismissEnded(table: string): void {
  const player = me.peek()?.player;
  change((games) => games.filter((one) => one.table !== table || one.player !== player));
}

/** Those of `ids` that are in the history. One that goes on without the player has no result. */
async function findInHistory(ids: string[]): Promise<TableInfo[]> {
  let page = await request({ type: "history" });
  const tables = [...(page.running ?? []), ...page.games.map(({ table }) => table)];
  const found = () => tables.filter(({ table }) => ids.includes(table));
  for (let read = 1; read < HISTORY_PAGES_SEARCHED; read++) {
    if (!page.next || found().length === ids.length) break;
    page = await request({ type: "history", after: page.next });
    tables.push(...page.games.map(({ table }) => table));
  }
  return found();
}

/** `onEnded` is called for a game that ends while the page is open. The returned function stops. */
export function followEndedGames(onEnded: (table: TableInfo) => void): () => void {
  const visible = signal(document.visibilityState === "visible");
  const look = () => (visible.value = document.visibilityState === "visible");
  const inView = computed(() => (visible.value ? tableInAddress.value : null));
  let before: string[] = [];

  async function lookUp(player: string, ids: string[], listedBefore: string[]): Promise<void> {
    const found = await findInHistory(ids);
    if (me.peek()?.player !== player) return;
    for (const id of ids) {
      const ended = found.find(({ table }) => table === id);
      if (!ended && !before.includes(id)) dismissEnded(id);
      if (!ended?.result) continue;
      change((games) =>
        games.map((one) => (one.table === id && one.player === player ? { ...one, ended } : one)),
      );
      if (listedBefore.includes(id)) onEnded(ended);
    }
  }

  function onList(tables: TableInfo[] | null): void {
    const player = me.peek()?.player;
    const listedBefore = before;
    before = (tables ?? []).map(({ table }) => table);
    if (!tables || !player) return;
    slowGames.refresh();
    const known = slowGames.peek().filter((one) => one.player === player);
    const added = tables.filter(
      (one) => isSlow(one) && !known.some(({ table }) => table === one.table),
    );
    change((games) => [...games, ...added.map(({ table }) => ({ player, table }))]);
    const gone = known.filter(({ table, ended }) => !ended && !before.includes(table));
    const unseen = gone.map(({ table }) => table).filter((table) => table !== inView.peek());
    const seen = gone.find(({ table }) => table === inView.peek());
    if (seen) dismissEnded(seen.table);
    // After a failure the games are still stored, so the next list asks again.
    if (unseen.length > 0) lookUp(player, unseen, listedBefore).catch(() => undefined);
  }

  document.addEventListener("visibilitychange", look);
  const stops = [
    () => document.removeEventListener("visibilitychange", look),
    myTables.subscribe(onList),
    effect(() => {
      const seen = endedGames.value.find(({ table }) => table === inView.value);
      if (seen) dismissEnded(seen.table);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
