// The player's unfinished tables, kept up to date on every page.
import { signal } from "@preact/signals";
import { isReadyToStart } from "../protocol/table";
import type { MyTable, Push } from "../protocol/types";
import { connection, me, onPush } from "./connection";
import { hasErrorCode, type Socket } from "./socket";

const RETRY_MS = 3000;

type Update = Extract<Push, { type: "mine_update" }>;

/** Null until the player's first list has come. It stays as it is while the connection is lost. */
export const myTables = signal<MyTable[] | null>(null);

/** Whether nothing happens at the table until the player moves, or starts its game. */
export function needsMe(table: MyTable): boolean {
  return table.your_turn || isReadyToStart(table, me.peek()?.player);
}

function withUpdate(tables: MyTable[], { tables: changed, gone }: Update): MyTable[] {
  const outdated = new Set([...gone, ...changed.map(({ table }) => table)]);
  return [...changed, ...tables.filter(({ table }) => !outdated.has(table))];
}

async function listAll(socket: Socket): Promise<MyTable[]> {
  let page = await socket.request({ type: "mine", subscribe: true });
  const tables = [...page.tables];
  while (page.next) {
    page = await socket.request({ type: "mine", after: page.next });
    tables.push(...page.tables);
  }
  return tables;
}

/** Subscribes on every new connection, until the returned function is called. */
export function followMyTables(): () => void {
  /** Updates that came while the pages did. A page may be older than they are. */
  let early: Update[] | null = null;
  let owner = me.peek()?.player;

  async function load(socket: Socket): Promise<void> {
    if (connection.peek() !== socket) return;
    const updates = (early = []);
    try {
      const tables = await listAll(socket);
      myTables.value = updates.reduce(withUpdate, tables);
    } catch (error) {
      if (!hasErrorCode(error, "offline")) setTimeout(() => void load(socket), RETRY_MS);
    }
    if (early === updates) early = null;
  }

  const stops = [
    me.subscribe((welcome) => {
      if (welcome?.player !== owner) myTables.value = null;
      owner = welcome?.player;
    }),
    connection.subscribe((socket) => void (socket && load(socket))),
    onPush((push) => {
      if (push.type !== "mine_update") return;
      const tables = myTables.peek();
      if (early) early.push(push);
      else if (tables) myTables.value = withUpdate(tables, push);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
