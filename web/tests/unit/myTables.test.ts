import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followMyTables, myTables } from "../../src/client/myTables";
import { describeWait, inOrder, withMyName } from "../../src/lobby/myTableText";
import { tabTitle } from "../../src/player/tabSignals";
import type { MyTable, Reason } from "../../src/protocol/types";
import { accept, connectBeforeEach } from "./support/connection";
import { FakeWebSocket } from "./support/FakeWebSocket";
import { outcome, person, tableInfo } from "./support/table";

function mine(table: string, changes: Partial<MyTable> = {}): MyTable {
  return { ...tableInfo({ table }), your_turn: false, asked: false, due: [1], ...changes };
}

const SLOW_AND_FULL: Partial<MyTable> = { status: "waiting", clock: { turn_s: 86_400 } };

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
    mine("ended", { result: outcome() }),
    mine("ready", SLOW_AND_FULL),
    mine("offer", { asked: true }),
    mine("no clock", { your_turn: true }),
    mine("later", { your_turn: true, deadline: 900 }),
    mine("soon", { your_turn: true, deadline: 100 }),
  ];
  expect(ids(inOrder(tables))).toEqual([
    "soon",
    "later",
    "no clock",
    "ready",
    "offer",
    "ended",
    "new",
    "old",
  ]);
});

test.each<[Partial<MyTable>, string]>([
  [{}, "Waiting for Grace"],
  [{ your_turn: true, paused: true }, "Your turn"],
  [{ asked: true }, "An offer for you"],
  [{ paused_by: "grace", paused_by_name: "Grace" }, "Paused by Grace"],
  [{ status: "waiting", due: [] }, "Not started"],
  [SLOW_AND_FULL, "Ready to start"],
  [{ ...SLOW_AND_FULL, host: "grace" }, "Not started"],
  [{ ...SLOW_AND_FULL, seats: [person(0, "Ada"), null] }, "Not started"],
  [
    { ...SLOW_AND_FULL, seats: [person(0, "Ada"), { ...person(1, "Bo"), kept: true }] },
    "Rematch offered",
  ],
  [{ result: outcome() }, "Game over: You win!"],
  [{ result: outcome({ winners: [], reason: "aborted" }) }, "Game called off"],
  [{ result: outcome({ winners: [], reason: "draw" as Reason }) }, "Game over: A draw"],
])("%j reads as %s", (changes, text) => {
  expect(describeWait(mine("a", changes))).toBe(text);
});

test("a table's title counts only the turns at other tables", () => {
  expect(tabTitle("History", ["a", "b"], null)).toBe("(2) Your turn · History · Parlor");
  expect(tabTitle("Waiting for Grace", ["b"], "a")).toBe("(1) Waiting for Grace · Parlor");
  expect(tabTitle("● Your turn", ["a"], "a")).toBe("● Your turn · Parlor");
});

test("a new name shows in the player's seat, but not in one of several", () => {
  const names = (table: MyTable) => withMyName(table, "Eve").seats.map((seat) => seat?.name);
  expect(names(mine("a"))).toEqual(["Eve", "Grace"]);
  const seats = [{ ...person(0, "Kid"), player: "ada" }, person(1, "Ada")];
  expect(names(mine("a", { seats }))).toEqual(["Kid", "Ada"]);
});
