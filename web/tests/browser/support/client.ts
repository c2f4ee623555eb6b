import { EventEmitter, once } from "node:events";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type {
  AnyAction,
  Create,
  Push,
  Reply,
  ReplyTo,
  Request,
  State,
} from "../../../src/protocol/types";

/** A JSON client on TCP, at one table. */
export class Client {
  token = "";
  player = "";
  table = "";
  setup: unknown;
  private state: State | null = null;
  private readonly seatStates = new Map<State["seat"], State>();
  private readonly socket: Socket;
  private readonly messages = new EventEmitter();
  private nextId = 1;

  constructor(port: number) {
    this.socket = connect({ port, host: "127.0.0.1", noDelay: true });
    // Tests stop the server under their clients.
    createInterface(this.socket)
      .on("error", () => undefined)
      .on("line", (line) => {
        if (line.startsWith("{")) this.receive(JSON.parse(line) as Push);
      });
  }

  async request<R extends Request>(request: R): Promise<ReplyTo<R>> {
    const id = this.nextId++;
    this.socket.write(`${JSON.stringify({ ...request, id })}\n`);
    const [reply] = (await once(this.messages, String(id))) as [Reply];
    if (reply.type === "error") throw new Error(`${JSON.stringify(request)}: ${reply.message}`);
    return reply as ReplyTo<R>;
  }

  /** Makes a repeatable table, and watches it. */
  async create(settings: Create): Promise<string> {
    const { table } = await this.request({ type: "create", seed: 1, pace_ms: 0, ...settings });
    this.table = table ?? "";
    return this.table;
  }

  async join(table: string): Promise<void> {
    this.table = table;
    await this.request({ type: "join", table });
  }

  async start(): Promise<void> {
    await this.request({ type: "start", table: this.table });
  }

  /** The latest state, once it has reached `seq`. */
  async stateFrom(seq: number): Promise<State> {
    while (!this.state || this.state.seq < seq) await once(this.messages, "state");
    return this.state;
  }

  /** The same for one of several seats. */
  async seatStateFrom(seat: number, seq: number): Promise<State> {
    for (;;) {
      const state = this.seatStates.get(seat);
      if (state?.table === this.table && state.seq >= seq) return state;
      await once(this.messages, "state");
    }
  }

  /** Returns the new `seq`. */
  async act(action: AnyAction, seat?: number): Promise<number> {
    return (await this.request({ type: "act", table: this.table, action, seat })).seq ?? 0;
  }

  /** Answers every state that waits for this seat, and returns the last. */
  async playToEnd(choose: (state: State) => AnyAction): Promise<State> {
    let state = await this.stateFrom(0);
    while (!state.result) {
      const due = state.due.some((seat) => seat === state.seat);
      state = await this.stateFrom(due ? await this.act(choose(state)) : state.seq + 1);
    }
    return state;
  }

  close(): void {
    this.socket.destroy();
  }

  private receive(message: Push | (Reply & { id: number })): void {
    if ("id" in message) {
      this.messages.emit(String(message.id), message);
    } else if (message.type === "state") {
      this.state = message;
      this.seatStates.set(message.seat, message);
      this.setup ??= message.setup;
      this.messages.emit("state");
    }
  }
}
