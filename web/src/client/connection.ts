// The page's one connection: it says `hello`, and reconnects by itself.
import { batch, signal } from "@preact/signals";
import type { Push, ReplyTo, Request } from "../protocol/types";
import { identify, me, onFirstTokenReplaced, saveIdentity } from "./identity";
import { RequestError, Socket } from "./socket";

export { me };

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;

/** The socket, once `hello` is answered. Subscriptions must be renewed on each new one. */
export const connection = signal<Socket | null>(null);
/** Why there is no connection, once an attempt has failed. */
export const connectionError = signal<Error | null>(null);
/** Whether a request has waited too long for its reply. */
export const connectionIsSlow = signal(false);

const listeners = new Set<(push: Push) => void>();
let connecting: Promise<Socket | null> = Promise.resolve(null);
let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** A link to this server that other people can open. */
export function publicAddress(path: string): string {
  return (me.value?.public_url ?? location.origin).replace(/\/$/, "") + path;
}

export function onPush(listener: (push: Push) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Waits while the page is connecting, and fails at once if it is offline. */
export async function request<R extends Request>(message: R): Promise<ReplyTo<R>> {
  const socket = await connecting;
  if (!socket) throw RequestError.offline();
  return socket.request(message);
}

/** Renames the player if a name is given, and refreshes the list of their tables. */
export async function sendHello(name?: string): Promise<void> {
  saveIdentity(await request({ type: "hello", name, token: me.peek()?.token }));
}

/** Stops following every table but keeps the seats, which no request can do. */
export function reconnect(): void {
  const socket = connection.peek();
  if (!socket) return;
  batch(() => {
    socket.close();
    connectionError.value = null;
  });
  connect();
}

export function connect(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  connecting = new Promise((resolve) => {
    const socket: Socket = new Socket({
      onOpen: () => void signIn(socket).then(resolve),
      onPush: (push) => listeners.forEach((listener) => listener(push)),
      onSlow: (slow) => (connectionIsSlow.value = slow),
      onClose() {
        resolve(null);
        scheduleRetry();
      },
    });
  });
}

async function signIn(socket: Socket): Promise<Socket | null> {
  try {
    const welcome = await identify(socket);
    retryMs = FIRST_RETRY_MS;
    batch(() => {
      saveIdentity(welcome);
      connectionError.value = null;
      connection.value = socket;
    });
    return socket;
  } catch (error) {
    if (error instanceof RequestError && error.code !== "offline") connectionError.value = error;
    socket.close();
    return null;
  }
}

function scheduleRetry(): void {
  connection.value = null;
  connectionError.value ??= new Error("the connection is lost");
  // The delay is random so that a restarted server's players do not all reconnect at once.
  retryTimer = setTimeout(connect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
}

function checkNow(): void {
  if (retryTimer !== undefined) connect();
  else connection.peek()?.ping();
}

onFirstTokenReplaced(reconnect);
addEventListener("online", checkNow);
addEventListener("offline", checkNow);
document.addEventListener("visibilitychange", checkNow);
