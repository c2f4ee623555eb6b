import { expect, test, vi } from "vitest";
import { connection, connectionError, me, request } from "../../src/client/connection";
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
  expect(socket.sent).toEqual([{ type: "hello", token: "secret", id: 1 }]);
  expect(connectionError.value).toBeNull();
});

test("an unknown token is replaced, and the name is kept", async () => {
  await loseConnection();
  const socket = FakeWebSocket.latest;
  socket.open();
  await socket.refuse("bad_token");
  expect(socket.sent[1]).toEqual({ type: "hello", name: "Ada", id: 2 });
  await socket.reply({ ...WELCOME, player: "another" });
  expect(me.value?.player).toBe("another");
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

test("a connection is closed only when a ping goes unanswered", async () => {
  const socket = FakeWebSocket.latest;
  await vi.advanceTimersToNextTimerAsync();
  await socket.reply();
  await vi.advanceTimersToNextTimerAsync();
  expect(socket.sentTypes()).toEqual(["hello", "ping", "ping"]);
  expect(connection.value).not.toBeNull();
  await vi.advanceTimersToNextTimerAsync();
  expect(connection.value).toBeNull();
});
