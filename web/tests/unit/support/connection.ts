import { afterEach, beforeEach, vi } from "vitest";
import { connect, connection } from "../../../src/client/connection";
import { FakeWebSocket } from "./FakeWebSocket";

export const WELCOME = { type: "welcome", player: "ada", name: "Ada", token: "secret", tables: [] };

/** Opens the newest socket, and answers its `hello` as Ada. */
export async function accept(): Promise<FakeWebSocket> {
  FakeWebSocket.latest.open();
  await FakeWebSocket.latest.reply(WELCOME);
  return FakeWebSocket.latest;
}

/** Gives each test of the file fake timers and a new connection. */
export function connectBeforeEach(): void {
  beforeEach(async () => {
    vi.useFakeTimers();
    vi.stubGlobal("WebSocket", FakeWebSocket);
    history.replaceState(null, "", "/");
    connect();
    await accept();
  });
  afterEach(() => {
    connection.value?.close();
    vi.clearAllTimers();
  });
}
