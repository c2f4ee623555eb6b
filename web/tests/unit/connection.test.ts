import { expect, test, vi } from "vitest";
import {
  connection,
  connectionError,
  connectionIsSlow,
  me,
  request,
} from "../../src/client/connection";
import { noPlayer, playerIsUnknown } from "../../src/client/identity";
import { startAsNewPlayer } from "../../src/client/signIn";
import { accept, connectBeforeEach, WELCOME } from "./support/connection";
import { FakeWebSocket } from "./support/FakeWebSocket";

connectBeforeEach();

async function loseConnection(): Promise<void> {
  FakeWebSocket.latest.close();
  await vi.advanceTimersToNextTimerAsync();
}

test("a lost connection is reported, and renewed with the token", async () => {
  await loseConnection();
  expect(connection.value).toBeNull();
  expect(connectionError.value).not.toBeNull();
  const socket = await accept();
  expect(socket.sent).toEqual([{ type: "hello", token: "secret", protocol: 2, id: 1 }]);
  expect(connectionError.value).toBeNull();
});

test("an unknown token is kept, and is tried first on every later connection", async () => {
  await loseConnection();
  let socket = FakeWebSocket.latest;
  socket.open();
  await socket.refuse("bad_token");
  expect(noPlayer.value).toBe("unknown_token");
  expect(socket.sentTypes()).toEqual(["hello"]);

  void startAsNewPlayer();
  socket = FakeWebSocket.latest;
  socket.open();
  expect(socket.sent).toEqual([{ type: "hello", name: "Ada", protocol: 2, id: 1 }]);
  const another = { ...WELCOME, player: "another", token: "later" };
  await socket.reply(another);
  socket = FakeWebSocket.latest;
  socket.open();
  await socket.refuse("bad_token");
  await socket.reply(another);
  expect(socket.sent).toMatchObject([{ token: "secret" }, { token: "later" }]);
  expect(me.value?.player).toBe("another");
  expect(playerIsUnknown.value).toBe(false);

  await loseConnection();
  expect((await accept()).sent).toMatchObject([{ token: "secret" }]);
  expect(me.value?.player).toBe("ada");
});

test("replies find their requests in any order", async () => {
  const socket = FakeWebSocket.latest;
  const replies = Promise.all([request({ type: "ping" }), request({ type: "ping" })]);
  await socket.reply({ type: "ok", seq: 2 });
  await socket.push({ type: "ok", seq: 1, id: socket.sent.at(-2)?.id });
  expect((await replies).map(({ seq }) => seq)).toEqual([1, 2]);
});

test("a request fails when its connection is lost", async () => {
  const error = request({ type: "ping" }).catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(0);
  FakeWebSocket.latest.close();
  expect(await error).toMatchObject({ code: "offline" });
});

test("an idle connection is closed only when a ping goes unanswered", async () => {
  const socket = FakeWebSocket.latest;
  await vi.advanceTimersByTimeAsync(10_000);
  await socket.reply();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(socket.sentTypes()).toEqual(["hello", "ping", "ping"]);
  expect(connection.value).not.toBeNull();
  await vi.advanceTimersByTimeAsync(8000);
  expect(connection.value).toBeNull();
});

test("a request with no reply shows within three seconds, until the reply comes", async () => {
  const reply = request({ type: "ping" });
  await vi.advanceTimersByTimeAsync(1000);
  expect(connectionIsSlow.value).toBe(false);
  await vi.advanceTimersByTimeAsync(1500);
  expect(connectionIsSlow.value).toBe(true);
  await FakeWebSocket.latest.reply();
  await reply;
  expect(connectionIsSlow.value).toBe(false);
});

test("a socket that never opens is given up for a new one", async () => {
  await loseConnection();
  const stuck = FakeWebSocket.latest;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(FakeWebSocket.latest).not.toBe(stuck);
  await accept();
  expect(connection.value).not.toBeNull();
});

test("a tab whose first token is overwritten keeps it, and becomes the other tab's player", async () => {
  localStorage.setItem("parlor.token", '"other"');
  dispatchEvent(new StorageEvent("storage", { key: "parlor.token" }));
  expect((await accept()).sent).toMatchObject([{ token: "other" }]);
  expect(localStorage.getItem("parlor.laterTokens")).toContain('"secret"');
});

test("a token that was signed out is kept, and the page does not connect again", async () => {
  const socket = FakeWebSocket.latest;
  await socket.push({ type: "signed_out" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(FakeWebSocket.latest).toBe(socket);
  expect([noPlayer.value, me.value, connectionError.value]).toEqual(["signed_out", null, null]);
  expect(localStorage.getItem("parlor.laterTokens")).toContain('"secret"');
});
