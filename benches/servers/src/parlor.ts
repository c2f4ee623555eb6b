/** Parlor with its defaults, but no per-address limits, because all clients share an address. */

import { once } from "node:events";
import WebSocket from "ws";
import { type GameServer, type Match, Progress } from "./game-server.js";
import { OPENING, SIDE } from "./rules.js";

const PLACING_TURNS = 2;

type Message =
  | { type: "ok" | "welcome"; table?: string }
  | { type: "error"; message: string }
  | { type: "state"; seq: number; view: { heights: string }; result?: object | null }
  | { type: "table" };

class Player {
  readonly progress = new Progress();
  readonly socket: WebSocket;
  blocks = "";
  isOver = false;
  #onReply: ((table: string | undefined) => void) | undefined;

  constructor(port: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
    this.socket.on("message", (text: Buffer) => {
      this.#onMessage(JSON.parse(text.toString()) as Message);
    });
  }

  async hello(): Promise<void> {
    await once(this.socket, "open");
    await this.request({ type: "hello", name: "Benchmark" });
  }

  /** Resolves to the table that the reply names. */
  request(request: object): Promise<string | undefined> {
    this.socket.send(JSON.stringify(request));
    return new Promise((resolve) => (this.#onReply = resolve));
  }

  #onMessage(message: Message): void {
    if (message.type === "error") throw new Error(`Parlor refused: ${message.message}`);
    if (message.type === "ok" || message.type === "welcome") this.#onReply?.(message.table);
    if (message.type === "state") {
      this.blocks = message.view.heights;
      this.isOver = !!message.result;
      this.progress.set(message.seq - PLACING_TURNS);
    }
  }
}

function squareName(square: number): string {
  return `${"ABCDE".charAt(square % SIDE)}${Math.floor(square / SIDE) + 1}`;
}

async function startMatch(port: number): Promise<Match> {
  const [first, second] = [new Player(port), new Player(port)];
  await Promise.all([first.hello(), second.hello()]);
  const table = await first.request({
    type: "create",
    game: "santorini",
    options: { gods: "none" },
  });
  await first.request({ type: "join", table });
  await second.request({ type: "join", table });
  await first.request({ type: "start", table });
  const places = OPENING.map((square) => ({ do: "place", at: squareName(square) }));
  await first.request({ type: "act", table, actions: places.slice(0, 2) });
  await second.request({ type: "act", table, actions: places.slice(2) });
  return {
    async play(nth, [from, to, build]) {
      const actions = [
        { do: "move", from: squareName(from), to: squareName(to) },
        { do: "build", at: squareName(build) },
      ];
      const mover = nth % 2 === 0 ? first : second;
      await mover.request({ type: "act", table, seq: nth + PLACING_TURNS, actions });
      await first.progress.reaches(nth + 1);
      await second.progress.reaches(nth + 1);
    },
    blocks: () => first.blocks,
    isOver: () => first.isOver,
    close() {
      first.socket.terminate();
      second.socket.terminate();
    },
  };
}

export function parlor(name: string, binary: string): GameServer {
  const flags = ["--host=127.0.0.1", "--tcp-port=0", "--classic-port=0", "--rate-limit=0"];
  return {
    name,
    command: (port) => [binary, ...flags, `--http-port=${port}`, "--db=parlor.db"],
    startMatch,
  };
}
