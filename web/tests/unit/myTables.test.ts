import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followMyTables, myTables } from "../../src/client/myTables";
import { describeWait, inOrder } from "../../src/lobby/myTableText";
import { tabTitle } from "../../src/player/tabSignals";
import type { MyTable } from "../../src/protocol/types";
import { accept, connectBeforeEach } from "./support/connection";
import { FakeWebSocket } from "./support/FakeWebSocket";
import { tableInfo } from "./support/table";

function mine(table: string, changes: Partial<MyTable> = {}): MyTable {
  return { ...tableInfo({ table }), your_turn: false, asked: false, due: [1], ...changes };
}

const ids = (tables: MyTable[] | null) => tables?.map(({ table }) => table);

connectBeforeEach();
let stop: () => void;
beforeEach(() => {
  myTables.value = null;
  stop = followMyTables();
});
afterEach(() => stop());

test("all pages are read, and an update that came meanwhile wins over them", async () => {
  const socket = FakeWebSocket.latest;
  expect(socket.sent.at(-1)).toMatchObject({ type: "mine", subscribe: true });
  await socket.reply({ type: "mine", tables: [mine("a")], next: "more" });
  expect(socket.sent.at(-1)).toMatchObject({ type: "mine", after: "more" });
  await socket.push({ type: "mine_update", tables: [mine("b", { your_turn: true })], gone: ["c"] });
  await socket.reply({ type: "mine", tables: [mine("b"), mine("c")], next: null });
  expect(myTables.value).toEqual([mine("b", { your_turn: true }), mine("a")]);
});

test("the list outlasts a lost connection, and is replaced on the next", async () => {
  await FakeWebSocket.latest.reply({ type: "mine", tables: [mine("a")] });
  FakeWebSocket.latest.close();
  await vi.advanceTimersByTimeAsync(400);
  expect(ids(myTables.value)).toEqual(["a"]);
  const socket = await accept();
  expect(socket.sent.at(-1)).toMatchObject({ type: "mine", subscribe: true });
  await socket.reply({ type: "mine", tables: [mine("b")] });
  expect(ids(myTables.value)).toEqual(["b"]);
});

test("a list that the server cannot give is asked for again", async () => {
  const socket = FakeWebSocket.latest;
  await socket.refuse("unavailable");
  await vi.advanceTimersByTimeAsync(3000);
  await socket.reply({ type: "mine", tables: [mine("a")] });
  expect(ids(myTables.value)).toEqual(["a"]);
});

test("the player's turns come first, the most urgent on top", () => {
  const tables = [
    mine("old", { deadline: 1 }),
    mine("new", { created_at: 9 }),
    mine("offer", { asked: true }),
    mine("no clock", { your_turn: true }),
    mine("later", { your_turn: true, deadline: 900 }),
    mine("soon", { your_turn: true, deadline: 100 }),
  ];
  expect(ids(inOrder(tables))).toEqual(["soon", "later", "no clock", "offer", "new", "old"]);
});

test.each<[Partial<MyTable>, string]>([
  [{}, "Waiting for Grace"],
  [{ your_turn: true, paused: true }, "Your turn"],
  [{ asked: true }, "An offer for you"],
  [{ paused_by: "grace", paused_by_name: "Grace" }, "Paused by Grace"],
  [{ status: "waiting", due: [] }, "Not started"],
])("%j reads as %s", (changes, text) => {
  expect(describeWait(mine("a", changes))).toBe(text);
});

test("a table's title counts only the turns at other tables", () => {
  expect(tabTitle("History", ["a", "b"], null)).toBe("(2) Your turn · History · Parlor");
  expect(tabTitle("Waiting for Grace", ["b"], "a")).toBe("(1) Waiting for Grace · Parlor");
  expect(tabTitle("● Your turn", ["a"], "a")).toBe("● Your turn · Parlor");
});
