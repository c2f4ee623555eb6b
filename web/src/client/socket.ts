import type { ErrorCode, Failure, Push, Reply, ReplyTo, Request } from "../protocol/types";

const PING_EVERY_MS = 20_000;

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
    const message = "There is no connection to the server. Try again in a moment.";
    return new RequestError({ code: "offline", reason: "offline", params: {}, message });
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
  onClose(): void;
}

/** One WebSocket, which pairs replies with requests and detects a dead connection. */
export class Socket {
  private readonly socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  private readonly pending = new Map<number, (reply: Reply | null) => void>();
  private readonly pingTimer = setInterval(() => this.pingOrClose(), PING_EVERY_MS);
  private nextId = 1;
  private awaitingPong = false;

  constructor(private readonly listener: Listener) {
    this.socket.onopen = () => listener.onOpen();
    this.socket.onmessage = (event: MessageEvent<string>) => this.receive(event.data);
    this.socket.onclose = () => this.close();
  }

  request<R extends Request>(request: R): Promise<ReplyTo<R>> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(RequestError.offline());
    const id = this.nextId++;
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve, reject) => {
      this.pending.set(id, (reply) => {
        if (reply === null) reject(RequestError.offline());
        else if (reply.type === "error") reject(new RequestError(reply));
        else resolve(reply as ReplyTo<R>);
      });
    });
  }

  close(): void {
    if (this.socket.onclose === null) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    clearInterval(this.pingTimer);
    this.listener.onClose();
    for (const settle of this.pending.values()) settle(null);
  }

  private receive(text: string): void {
    this.awaitingPong = false;
    const message = JSON.parse(text) as (Reply & { id: number }) | Push;
    if ("id" in message) {
      this.pending.get(message.id)?.(message);
      this.pending.delete(message.id);
    } else {
      this.listener.onPush(message);
    }
  }

  /** Needed because a page cannot see WebSocket pings, and a lost network fires no `close`. */
  private pingOrClose(): void {
    if (this.awaitingPong) {
      this.close();
      return;
    }
    this.awaitingPong = true;
    this.request({ type: "ping" }).catch(() => undefined);
  }
}
