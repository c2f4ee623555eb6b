import type { ErrorCode, Push, Reply, ReplyTo, Request } from "../protocol";

const PING_EVERY_MS = 20_000;

/** A request that failed, with a message for people. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode | "offline",
    message: string,
  ) {
    super(message);
  }

  static offline(): Refusal {
    return new Refusal("offline", "There is no connection to the server. Try again in a moment.");
  }
}

export function isRefusal(error: unknown, ...codes: Refusal["code"][]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

interface Listener {
  opened(): void;
  pushed(push: Push): void;
  closed(): void;
}

/** One WebSocket, which pairs replies with requests and notices when the line goes dead. */
export class Socket {
  private readonly socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  private readonly waiting = new Map<number, (reply: Reply | null) => void>();
  private readonly heartbeat = setInterval(() => this.checkPulse(), PING_EVERY_MS);
  private nextId = 1;
  private awaitingPulse = false;

  constructor(private readonly listener: Listener) {
    this.socket.onopen = () => listener.opened();
    this.socket.onmessage = (event: MessageEvent<string>) => this.receive(event.data);
    this.socket.onclose = () => this.close();
  }

  request<R extends Request>(request: R): Promise<ReplyTo<R>> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(Refusal.offline());
    const id = this.nextId++;
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (reply) => {
        if (reply === null) reject(Refusal.offline());
        else if (reply.type === "error") reject(new Refusal(reply.code, reply.message));
        else resolve(reply as ReplyTo<R>);
      });
    });
  }

  close(): void {
    if (this.socket.onclose === null) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    clearInterval(this.heartbeat);
    this.listener.closed();
    for (const answer of this.waiting.values()) answer(null);
  }

  private receive(text: string): void {
    this.awaitingPulse = false;
    const message = JSON.parse(text) as (Reply & { id: number }) | Push;
    if ("id" in message) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    } else {
      this.listener.pushed(message);
    }
  }

  /** A page cannot see WebSocket pings, and a dropped Wi-Fi link closes nothing. */
  private checkPulse(): void {
    if (this.awaitingPulse) {
      this.close();
      return;
    }
    this.awaitingPulse = true;
    this.request({ type: "ping" }).catch(() => undefined);
  }
}
