/** Parlor as it is shipped, but for the per-address limits: all clients come from one address. */

import { once } from "node:events";
import WebSocket from "ws";
import { type Contender, type Match, Progress } from "./contender.js";
import { OPENING, SIDE } from "./rules.js";

const PLACING_TURNS = 2;

type Message =
  | { type: "ok" | "welcome"; table?: string }
  | { type: "error"; message: string }
  | { type: "state"; seq: number; view: { heights: string } }
  | { type: "table" };

class Player {
  readonly progress = new Progress();
  readonly socket: WebSocket;
  blocks = "";
  #onReply: ((table: string | undefined) => void) | undefined;

  constructor(port: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
    this.socket.on("message", (text: Buffer) => {
      this.#hear(JSON.parse(text.toString()) as Message);
    });
  }

  async greet(): Promise<void> {
    await once(this.socket, "open");
    await this.ask({ type: "hello", name: "Benchmark" });
  }

  /** Resolves to the table that the reply names. */
  ask(request: object): Promise<string | undefined> {
    this.socket.send(JSON.stringify(request));
    return new Promise((resolve) => (this.#onReply = resolve));
  }

  #hear(message: Message): void {
    if (message.type === "error") throw new Error(`Parlor refused: ${message.message}`);
    if (message.type === "ok" || message.type === "welcome") this.#onReply?.(message.table);
    if (message.type === "state") {
      this.blocks = message.view.heights;
      this.progress.set(message.seq - PLACING_TURNS);
    }
  }
}

function named(square: number): string {
  return `${"ABCDE".charAt(square % SIDE)}${Math.floor(square / SIDE) + 1}`;
}

async function startMatch(port: number): Promise<Match> {
  const [first, second] = [new Player(port), new Player(port)];
  await Promise.all([first.greet(), second.greet()]);
  const table = await first.ask({ type: "create", game: "santorini", options: { gods: "none" } });
  await first.ask({ type: "join", table });
  await second.ask({ type: "join", table });
  await first.ask({ type: "start", table });
  const places = OPENING.map((square) => ({ do: "place", at: named(square) }));
  await first.ask({ type: "act", table, actions: places.slice(0, 2) });
  await second.ask({ type: "act", table, actions: places.slice(2) });
  return {
    async play(nth, [from, to, build]) {
      const actions = [
        { do: "move", from: named(from), to: named(to) },
        { do: "build", at: named(build) },
      ];
      const mover = nth % 2 === 0 ? first : second;
      await mover.ask({ type: "act", table, seq: nth + PLACING_TURNS, actions });
      await first.progress.reaches(nth + 1);
      await second.progress.reaches(nth + 1);
    },
    blocks: () => first.blocks,
    close() {
      first.socket.terminate();
      second.socket.terminate();
    },
  };
}

export function parlor(binary: string): Contender {
  const flags = ["--host=127.0.0.1", "--tcp-port=0", "--classic-port=0", "--rate-limit=0"];
  return {
    name: "Parlor",
    command: (port) => [binary, ...flags, `--http-port=${port}`, "--db=parlor.db"],
    startMatch,
  };
}
