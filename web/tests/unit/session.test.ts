import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ignoreRepeatedPresses } from "../../src/browser/repeatedPresses";
import type { State, TableInfo } from "../../src/protocol/types";
import { TableSession } from "../../src/table/session";
import { accept, connectBeforeEach } from "./support/connection";
import { FakeWebSocket } from "./support/FakeWebSocket";
import { person, TABLE, tableInfo } from "./support/table";

connectBeforeEach();
ignoreRepeatedPresses();

function open() {
  const session = new TableSession(TABLE);
  const close = session.open();
  onTestFinished(close);
  return { session, close, socket: FakeWebSocket.latest };
}

async function joined(table: Partial<TableInfo> = {}) {
  const opened = open();
  await opened.socket.reply();
  await opened.socket.push({ type: "table", ...tableInfo(table) });
  return opened;
}

/** The session does not look inside a game's view, setup or events. */
function state(fields: object): State {
  return {
    type: "state",
    table: TABLE,
    due: [],
    seq: 0,
    seat: 0,
    legal: [],
    events: [],
    ...fields,
  } as never;
}

describe("opening a table", () => {
  test("takes a seat", async () => {
    const { session, socket } = await joined();
    expect(socket.sentTypes()).toEqual(["hello", "join"]);
    expect(session.mySeats.value).toEqual([0]);
    expect(session.isHost.value).toBe(true);
  });

  test("only watches if the address says so", () => {
    history.replaceState(null, "", "?watch");
    expect(open().socket.sentTypes()).toEqual(["hello", "watch"]);
  });

  test("watches if there is no seat", async () => {
    const { session, socket } = open();
    await socket.refuse("table_full");
    await socket.reply();
    expect(socket.sentTypes()).toEqual(["hello", "join", "watch"]);
    expect(session.attendance.refusal.value).toBeNull();
    expect(location.search).toBe("?watch");
  });

  test("asks for the seat again after an outage, until the page is left", async () => {
    const { socket, close } = open();
    await socket.refuse("unavailable");
    await vi.advanceTimersByTimeAsync(2000);
    await socket.refuse("unavailable");
    close();
    await vi.advanceTimersByTimeAsync(2000);
    expect(socket.sentTypes()).toEqual(["hello", "join", "join"]);
  });

  test("says so if the table does not exist", async () => {
    const { session, socket } = open();
    await socket.refuse("no_such_table");
    await socket.refuse("no_such_table");
    expect(session.attendance.refusal.value?.text).toBe("refused.other.text");
  });
});

describe("on a new connection", () => {
  async function reconnect(): Promise<FakeWebSocket> {
    FakeWebSocket.latest.close();
    await vi.advanceTimersToNextTimerAsync();
    return accept();
  }

  test("the seat is taken back, and the chat is cleared because the server repeats it", async () => {
    const { session, socket } = await joined();
    await socket.push({ type: "chat", table: TABLE, text: "hello" });
    expect(session.chat.value).toHaveLength(1);
    expect((await reconnect()).sentTypes()).toEqual(["hello", "join"]);
    expect(session.chat.value).toEqual([]);
  });

  test("a seat that another window took is left there", async () => {
    const { socket } = await joined();
    await socket.push({ type: "replaced", table: TABLE, seat: 0 });
    expect((await reconnect()).sentTypes()).toEqual(["hello", "watch"]);
  });

  test("a player whom the host removed does not sit down again", async () => {
    const { socket } = await joined({ status: "waiting" });
    await socket.push({ type: "removed", table: TABLE, seat: 0 });
    await socket.push({ type: "table", ...tableInfo({ seats: [null, person(1, "Grace")] }) });
    expect((await reconnect()).sentTypes()).toEqual(["hello", "watch"]);
  });

  test("a watcher who was given a seat takes it back", async () => {
    history.replaceState(null, "", "?watch");
    const { session, socket } = await joined();
    await socket.push(state({ seat: 0, history: [] }));
    expect(session.replaced.value).toBe(false);
    expect((await reconnect()).sentTypes()).toEqual(["hello", "join"]);
  });

  test("a table that was missing opens when the server has it again", async () => {
    const { session, socket } = open();
    await socket.refuse("no_such_table");
    await socket.refuse("no_such_table");
    await (await reconnect()).reply();
    expect(session.attendance.refusal.value).toBeNull();
  });

  test("a banned player does not ask again", async () => {
    const { session, socket } = await joined();
    await socket.push({ type: "banned", table: TABLE });
    expect((await reconnect()).sentTypes()).toEqual(["hello"]);
    expect(session.attendance.refusal.value?.title).toContain("banned");
  });
});

describe("pushes", () => {
  test("for another table are ignored", async () => {
    const { session, socket } = await joined();
    await socket.push({ type: "table", ...tableInfo({ table: "other", status: "finished" }) });
    expect(session.table.value?.status).toBe("playing");
  });

  test("add to the log, until a state with a history replaces it", async () => {
    const { session, socket } = await joined();
    await socket.push(state({ setup: "board", history: ["a"], events: ["b"] }));
    await socket.push(state({ seq: 1, events: ["c"] }));
    expect(session.seatViews.value).toMatchObject([{ setup: "board", log: ["a", "b", "c"] }]);
    await socket.push(state({ seq: 1, history: ["x"] }));
    expect(session.seatViews.value).toMatchObject([{ log: ["x"] }]);
  });

  test("keep a log for each seat of a shared screen, with the newest last", async () => {
    const { session, socket } = await joined({ seats: [person(0, "Ada"), person(1, "Ada")] });
    await socket.push(state({ seat: 0, history: ["secret of 0"] }));
    await socket.push(state({ seat: 1, history: ["secret of 1"] }));
    await socket.push(state({ seat: 0, events: ["next"] }));
    expect(session.seatViews.value.map(({ log }) => log)).toEqual([
      ["secret of 1"],
      ["secret of 0", "next"],
    ]);
  });

  test("drop a seat's view when its player becomes a spectator", async () => {
    const { session, socket } = await joined();
    await socket.push(state({ seat: 0 }));
    await socket.push(state({ seat: null }));
    expect(session.seatViews.value.map(({ state }) => state.seat)).toEqual([null]);
  });

  test("place notes and moves made for a player in the log", async () => {
    const { session, socket } = await joined();
    const byClock = { seat: 0, by: "clock", from: 0, to: 1 };
    const timedOut = { note: "timed_out", seat: 0 };
    await socket.push(state({ history: ["a", "b"], notes: [{ ...timedOut, at: 1 }] }));
    await socket.push(state({ seq: 1, events: ["c"], notes: [timedOut], played_for: [byClock] }));
    await socket.push({ type: "note", table: TABLE, note: "stand_in", seat: 0 });
    expect(session.seatViews.value[0]?.annotations).toMatchObject({
      notes: [{ at: 1 }, { at: 2 }, { note: "stand_in", at: 3 }],
      playedFor: [{ from: 2, to: 3 }],
    });
    await socket.push(state({ seq: 1, history: ["a"] }));
    expect(session.seatViews.value[0]?.annotations).toEqual({ notes: [], playedFor: [] });
  });

  test("turn the time left into a deadline", async () => {
    const { session, socket } = await joined();
    await socket.push(state({ clock_ms: 30_000 }));
    expect(session.seatViews.value[0]?.deadline).toBe(performance.now() + 30_000);
  });

  test("keep the latest 200 chat lines", async () => {
    const { session, socket } = await joined();
    for (let line = 0; line <= 200; line++) {
      await socket.push({ type: "chat", table: TABLE, text: String(line) });
    }
    expect(session.chat.value).toHaveLength(200);
    expect(session.chat.value[0]?.text).toBe("1");
  });
});

describe("an action", () => {
  const skip = [{ do: "skip" }];

  test("is sent once, and is awaited until its own state arrives", async () => {
    const { session, socket } = await joined();
    void session.act(state({ seq: 4 }), skip);
    void session.act(state({ seq: 4 }), skip);
    await socket.push(state({ seq: 5 }));
    await socket.reply({ type: "ok", seq: 6 });
    expect(socket.sent.slice(2)).toMatchObject([{ type: "act", seq: 4, seat: 0, actions: skip }]);
    expect(session.acting.value).toBe(true);
    await socket.push(state({ seq: 6 }));
    expect(session.acting.value).toBe(false);
  });

  test("that is refused lets the player act again", async () => {
    const { session, socket } = await joined();
    const error = session.act(state({}), skip).catch((error: unknown) => error);
    await socket.refuse("stale");
    expect(await error).toMatchObject({ code: "stale" });
    expect(session.acting.value).toBe(false);
  });
});

describe("an undo", () => {
  const undone = { note: "undone", seat: 0, at: 1 };

  test("is sent once with its seq, and only a new one is announced", async () => {
    const { session, socket } = await joined();
    await socket.push(state({ seq: 2, history: ["a", "b"], can_undo: true }));
    expect(session.undoable.value?.seq).toBe(2);
    void session.undo(state({ seq: 2 }));
    void session.undo(state({ seq: 2 }));
    await socket.reply({ type: "ok", seq: 3 });
    await socket.push(state({ seq: 3, history: ["a"], notes: [undone], can_undo: false }));
    expect(socket.sent.slice(2)).toMatchObject([{ type: "undo", seq: 2, seat: 0 }]);
    expect([session.undoable.value, session.acting.value]).toEqual([null, false]);
    expect(session.seatViews.value[0]?.undoneBy).toBe(0);
    await socket.push(state({ seq: 3, history: ["a"], notes: [undone] }));
    expect(session.seatViews.value[0]?.undoneBy).toBeNull();
  });

  test("on a shared screen is for the seat that can, in the latest step", async () => {
    const { session, socket } = await joined({ seats: [person(0, "Ada"), person(1, "Ada")] });
    await socket.push(state({ seat: 1, seq: 1, can_undo: true }));
    await socket.push(state({ seat: 0, seq: 1, can_undo: false }));
    expect(session.undoable.value?.seat).toBe(1);
    await socket.push(state({ seat: 0, seq: 2, can_undo: false }));
    expect(session.undoable.value).toBeNull();
  });
});

test("a banned player's chat is dropped", async () => {
  const { session, socket } = await joined();
  for (const player of ["ada", "grace"]) await socket.push({ type: "chat", table: TABLE, player });
  const grace = { ...person(1, "Grace"), resigned: true, forfeit: "banned" } as const;
  await socket.push({ type: "table", ...tableInfo({ seats: [person(0, "Ada"), grace] }) });
  expect(session.chat.value.map(({ player }) => player)).toEqual(["ada"]);
});

describe("a slip", () => {
  const press = (clientX: number) =>
    dispatchEvent(new MouseEvent("click", { clientX, clientY: 0, detail: 1 }));

  async function acted() {
    const { session, socket } = await joined();
    const act = () => void session.act(state({}), [{ do: "skip" }]).catch(() => undefined);
    const sentActs = async () => {
      await vi.advanceTimersByTimeAsync(0);
      return socket.sentTypes().filter((type) => type === "act").length;
    };
    press(100);
    act();
    await vi.advanceTimersByTimeAsync(300);
    await socket.reply({ type: "ok", seq: 1 });
    await socket.push(state({ seq: 1, legal: ["a"] }));
    return { act, sentActs, socket };
  }

  test("a second click in the same place is ignored for half a second after the answer", async () => {
    const { act, sentActs } = await acted();
    await vi.advanceTimersByTimeAsync(499);
    press(110);
    act();
    expect(await sentActs()).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    act();
    expect(await sentActs()).toBe(2);
  });

  test("a click elsewhere is no slip", async () => {
    const { act, sentActs } = await acted();
    press(200);
    act();
    expect(await sentActs()).toBe(2);
  });

  test("any click is ignored just after another player has changed the choices", async () => {
    const { act, sentActs, socket } = await acted();
    await vi.advanceTimersByTimeAsync(1000);
    await socket.push(state({ seq: 2, legal: ["b"] }));
    press(200);
    act();
    expect(await sentActs()).toBe(1);
    await vi.advanceTimersByTimeAsync(400);
    await socket.push(state({ seq: 3, legal: ["b"] }));
    act();
    expect(await sentActs()).toBe(2);
  });
});

describe("leaving the page", () => {
  const asGuest = { status: "waiting", owner: "grace", host: "grace" } as const;

  test.each<[string, Partial<TableInfo>, string]>([
    ["a player", {}, "unwatch"],
    ["a spectator", { seats: [person(0, "Alan"), person(1, "Grace")] }, "unwatch"],
    ["the owner of a waiting table", { status: "waiting", owner: "ada" }, "unwatch"],
    ["a guest at a waiting table", asGuest, "leave"],
    ["a guest who waits for a slow game", { ...asGuest, clock: { turn_s: 3600 } }, "unwatch"],
  ])("as %s", async (_who, table, sent) => {
    const { socket, close } = await joined(table);
    close();
    await vi.advanceTimersByTimeAsync(0);
    expect(socket.sentTypes()).toEqual(["hello", "join", sent]);
    expect(FakeWebSocket.latest).toBe(socket);
  });

  test("for another site frees a guest's seat, which a reload asks for again", async () => {
    const seats = [person(0, "Grace"), null, person(2, "Ada")];
    const { socket } = await joined({ ...asGuest, seats });
    dispatchEvent(new Event("pagehide"));
    open();
    await socket.refuse("table_full");
    expect(socket.sentTypes().slice(2)).toEqual(["leave", "join", "join"]);
    expect(socket.sent[3]).toHaveProperty("seat", 2);
    expect(socket.sent[4]).not.toHaveProperty("seat");
    // A page that closes with no table yet would go on listening, into the next test.
    await socket.push({ type: "table", ...tableInfo({ ...asGuest, seats }) });
    // A session that closes before it knows its table would answer the next test's push.
    await socket.push({ type: "table", ...tableInfo() });
  });

  test("for another site keeps the seat of a guest who hosts", async () => {
    const { socket } = await joined({ ...asGuest, host: "ada" });
    dispatchEvent(new Event("pagehide"));
    expect(socket.sentTypes()).toEqual(["hello", "join"]);
  });

  test("before join is answered frees the seat too", async () => {
    const { socket, close } = open();
    close();
    await socket.reply();
    await socket.push({ type: "table", ...tableInfo(asGuest) });
    expect(socket.sentTypes()).toEqual(["hello", "join", "leave"]);
  });
});

describe("a rematch", () => {
  async function offered() {
    const opened = await joined({ status: "finished" });
    const { session, socket } = opened;
    const pushNew = (status: TableInfo["status"]) => {
      const seats = [{ ...person(0, "Grace"), kept: status === "waiting" }, person(1, "Ada")];
      return socket.push({
        type: "table",
        ...tableInfo({ table: "new", origin: "rematch", status, seats }),
      });
    };
    void session.rematch.offerOrAccept();
    await socket.reply({ type: "ok", table: "new" });
    await pushNew("waiting");
    await socket.push({
      type: "table",
      ...tableInfo({ status: "finished", rematch: "new", rematch_by: "ada" }),
    });
    return { ...opened, pushNew };
  }

  test("keeps the page until the new game starts, and is not withdrawn by going there", async () => {
    const { session, socket, close, pushNew } = await offered();
    expect([session.rematch.accepted.value, location.pathname]).toEqual([true, "/"]);
    await pushNew("playing");
    expect(location.pathname).toBe("/t/new");
    const before = socket.sent.length;
    close();
    await vi.advanceTimersByTimeAsync(0);
    expect(socket.sent.slice(before)).toMatchObject([{ type: "unwatch", table: TABLE }]);
  });

  test("is withdrawn by leaving the page", async () => {
    const { socket, close } = await offered();
    close();
    await vi.advanceTimersByTimeAsync(0);
    expect(socket.sent).toContainEqual(expect.objectContaining({ type: "rematch", cancel: true }));
  });
});
