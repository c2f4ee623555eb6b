// The page's one connection: it keeps the player's identity, and comes back by itself.
import { batch, signal } from "@preact/signals";
import type { Push, ReplyTo, Request, Welcome } from "../protocol";
import { guestName } from "./guestName";
import { isRefusal, Refusal, Socket } from "./socket";
import { stored } from "./stored";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

const token = stored<string | null>("token", null);
export const playerName = stored("name", guestName());
export const me = signal<Welcome | null>(null);
/** The socket, once it is welcomed. Whatever is subscribed to must be asked for again on a new one. */
export const connection = signal<Socket | null>(null);
/** Why there is no connection, once an attempt has failed. */
export const outage = signal<string | null>(null);

const listeners = new Set<(push: Push) => void>();
let attempt: Promise<Socket | null> = Promise.resolve(null);
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

/** A link to this server that other people can open. */
export function publicAddress(path: string): string {
  return (me.value?.public_url ?? location.origin).replace(/\/$/, "") + path;
}

export function onPush(listener: (push: Push) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Waits for a connection that is under way, but not for one that is lost. */
export async function request<R extends Request>(message: R): Promise<ReplyTo<R>> {
  const socket = await attempt;
  if (!socket) throw Refusal.offline();
  return socket.request(message);
}

/** Renames the player if a name is given, and refreshes the list of their tables. */
export async function greet(name?: string): Promise<void> {
  remember(await request({ type: "hello", name, token: me.peek()?.token }));
}

/** Steps away from every table without giving up a seat, which only closing the socket does. */
export function reconnect(): void {
  const socket = connection.peek();
  if (!socket) return;
  batch(() => {
    socket.close();
    outage.value = null;
  });
  connect();
}

export function connect(): void {
  clearTimeout(retry);
  retry = undefined;
  attempt = new Promise((settle) => {
    const socket: Socket = new Socket({
      opened: () => void open(socket).then(settle),
      pushed: (push) => listeners.forEach((listener) => listener(push)),
      closed() {
        settle(null);
        scheduleRetry();
      },
    });
  });
}

async function open(socket: Socket): Promise<Socket | null> {
  try {
    const welcome = await introduce(socket);
    retryMs = FIRST_RETRY_MS;
    batch(() => {
      remember(welcome);
      outage.value = null;
      connection.value = socket;
    });
    return socket;
  } catch (error) {
    if (error instanceof Refusal && error.code !== "offline") outage.value = error.message;
    socket.close();
    return null;
  }
}

async function introduce(socket: Socket): Promise<Welcome> {
  if (token.value !== null) {
    try {
      return await socket.request({ type: "hello", token: token.value });
    } catch (error) {
      // A server with a new database knows nobody.
      if (!isRefusal(error, "bad_token")) throw error;
    }
  }
  return socket.request({ type: "hello", name: playerName.value });
}

function remember(welcome: Welcome): void {
  me.value = welcome;
  token.value = welcome.token;
  playerName.value = welcome.name;
}

function scheduleRetry(): void {
  connection.value = null;
  outage.value ??= "The connection is lost";
  // The jitter keeps a restarted server from meeting all its players at once.
  retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

function retryNow(): void {
  if (retry !== undefined) connect();
}

addEventListener("online", retryNow);
document.addEventListener("visibilitychange", retryNow);
