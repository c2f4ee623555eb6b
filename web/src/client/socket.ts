import { addressOf } from "../browser/basePath";
import type { ErrorCode, Failure, Push, Reply, ReplyTo, Request } from "../protocol/types";

/** Without it the server's lists leave out the tables that version 1 cannot describe. */
const PROTOCOL = 2;

/** A page cannot see WebSocket pings, and a lost network fires no `close`, so it sends its own. */
const PING_AFTER_MS = 10_000;
/** A reply that takes longer is reported. */
const SLOW_AFTER_MS = 2000;
/** A connection that owes a reply and is silent for this long is closed. */
const DEAD_AFTER_MS = 8000;

/** A request that the server refused, or that could not reach it. */
export class RequestError extends Error {
  readonly code: ErrorCode | "offline";
  readonly reason: string;
  readonly params: Failure["params"];

  constructor(failure: Omit<Failure, "code"> & { code: RequestError["code"] }) {
    super(failure.message);
    this.code = failure.code;
    this.reason = failure.reason;
    this.params = failure.params;
  }

  static offline(): RequestError {
    return new RequestError({ code: "offline", reason: "offline", params: {}, message: "offline" });
  }
}

export function hasErrorCode(
  error: unknown,
  ...codes: RequestError["code"][]
): error is RequestError {
  return error instanceof RequestError && codes.includes(error.code);
}

interface Listener {
  onOpen(): void;
  onPush(push: Push): void;
  onSlow(slow: boolean): void;
  onClose(): void;
}

/** One WebSocket, which pairs replies with requests and detects a dead connection. */
export class Socket {
  private readonly socket = new WebSocket(
    location.origin.replace(/^http/, "ws") + addressOf("/ws"),
  );
  private readonly pending = new Map<number, (reply: Reply | null) => void>();
  /** The ids of the pending requests that are slow. */
  private readonly slow = new Set<number>();
  private nextId = 1;
  private silenceTimer = setTimeout(() => this.close(), DEAD_AFTER_MS);

  constructor(private readonly listener: Listener) {
    this.socket.onopen = () => {
      this.restartSilenceTimer();
      listener.onOpen();
    };
    this.socket.onmessage = (event: MessageEvent<string>) => this.receive(event.data);
    this.socket.onclose = () => this.close();
  }

  request<R extends Request>(request: R): Promise<ReplyTo<R>> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(RequestError.offline());
    const id = this.nextId++;
    const protocol = request.type === "hello" ? PROTOCOL : undefined;
    this.socket.send(JSON.stringify({ ...request, protocol, id }));
    const slowTimer = setTimeout(() => this.setSlow(id, true), SLOW_AFTER_MS);
    return new Promise((resolve, reject) => {
      this.pending.set(id, (reply) => {
        clearTimeout(slowTimer);
        this.setSlow(id, false);
        if (reply === null) reject(RequestError.offline());
        else if (reply.type === "error") reject(new RequestError(reply));
        else resolve(reply as ReplyTo<R>);
      });
      if (this.pending.size === 1) this.restartSilenceTimer();
    });
  }

  /** Finds out whether the connection still works. */
  ping(): void {
    this.request({ type: "ping" }).catch(() => undefined);
  }

  close(): void {
    if (this.socket.onclose === null) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    clearTimeout(this.silenceTimer);
    this.listener.onClose();
    for (const settle of this.pending.values()) settle(null);
  }

  private receive(text: string): void {
    const message = JSON.parse(text) as (Reply & { id: number }) | Push;
    if ("id" in message) {
      this.pending.get(message.id)?.(message);
      this.pending.delete(message.id);
      this.restartSilenceTimer();
    } else {
      this.restartSilenceTimer();
      this.listener.onPush(message);
    }
  }

  private restartSilenceTimer(): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer =
      this.pending.size > 0
        ? setTimeout(() => this.close(), DEAD_AFTER_MS)
        : setTimeout(() => this.ping(), PING_AFTER_MS);
  }

  private setSlow(id: number, slow: boolean): void {
    if (slow) this.slow.add(id);
    else this.slow.delete(id);
    this.listener.onSlow(this.slow.size > 0);
  }
}
