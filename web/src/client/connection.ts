// The page's one connection: it says `hello`, and reconnects by itself.
import { batch, signal } from "@preact/signals";
import { path, setQuery, tableInAddress } from "../browser/router";
import { PageError } from "../i18n/PageError";
import type { Push, ReplyTo, Request } from "../protocol/types";
import { identify, me, noPlayer, saveIdentity, type NoPlayer } from "./identity";
import { RequestError, Socket } from "./socket";
import { markEnded, onFirstTokenReplaced, onTokenStoredElsewhere } from "./tokens";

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
/** The socket that is open or opening. */
let current: Socket | null = null;
let connecting: Promise<Socket | null> = Promise.resolve(null);
let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

export function onPush(listener: (push: Push) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The socket once the present attempt to connect has ended, or null if it failed. */
export async function connected(): Promise<Socket | null> {
  const attempt = connecting;
  const socket = await attempt;
  return attempt === connecting ? socket : connected();
}

/** Waits while the page is connecting, and fails at once if it is offline. */
export async function request<R extends Request>(message: R): Promise<ReplyTo<R>> {
  const socket = await connecting;
  if (!socket) throw RequestError.offline();
  return socket.request(message);
}

/** Renames the player. */
export async function sendHello(name: string): Promise<void> {
  saveIdentity(await request({ type: "hello", name, token: me.peek()?.token }));
}

/** Starts over, as the player that is stored now. */
export async function reconnect(): Promise<void> {
  disconnect();
  connect();
  await connected();
}

export function connect(): void {
  cancelRetry();
  connecting = new Promise((resolve) => {
    const socket: Socket = new Socket({
      onOpen: () => void signIn(socket).then(resolve),
      onPush: receive,
      onSlow: (slow) => (connectionIsSlow.value = slow),
      onClose() {
        current = null;
        resolve(null);
        scheduleRetry();
      },
    });
    current = socket;
  });
}

function receive(push: Push): void {
  const token = me.peek()?.token;
  if (push.type === "signed_out" && token) {
    markEnded(token);
    waitForPerson("signed_out");
  }
  listeners.forEach((listener) => listener(push));
}

async function signIn(socket: Socket): Promise<Socket | null> {
  try {
    const outcome = await identify(socket);
    if (socket !== current) return null;
    if (typeof outcome === "string") {
      waitForPerson(outcome);
      return null;
    }
    // A tab that another one turns into a different player must not take a seat for that player.
    const before = me.peek()?.player ?? outcome.player;
    const shown = tableInAddress.peek();
    const seated = outcome.tables.some(({ table }) => table === shown);
    if (before !== outcome.player && shown !== null && !seated) setQuery("?watch");
    retryMs = FIRST_RETRY_MS;
    batch(() => {
      saveIdentity(outcome);
      noPlayer.value = null;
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

/** Has no player until the person has said who they are. */
function waitForPerson(reason: NoPlayer): void {
  batch(() => {
    // An unknown token is tried again when this socket closes, as when the server changes database.
    if (reason !== "unknown_token") disconnect();
    connectionError.value = null;
    me.value = null;
    if (noPlayer.peek() !== "join_code_needed") noPlayer.value = reason;
  });
}

function disconnect(): void {
  batch(() => {
    current?.close();
    cancelRetry();
    connectionError.value = null;
  });
}

function cancelRetry(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
}

function scheduleRetry(): void {
  connection.value = null;
  if (noPlayer.peek() === null) connectionError.value ??= new PageError("connection.lost");
  // The delay is random so that a restarted server's players do not all reconnect at once.
  retryTimer = setTimeout(connect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
}

function checkNow(): void {
  if (retryTimer !== undefined) connect();
  else connection.peek()?.ping();
}

onFirstTokenReplaced(() => void reconnect());
onTokenStoredElsewhere(() => void (noPlayer.peek() !== null && reconnect()));
path.subscribe(() => noPlayer.peek() === "not_needed_yet" && !current && connect());
addEventListener("online", checkNow);
addEventListener("offline", checkNow);
document.addEventListener("visibilitychange", checkNow);
