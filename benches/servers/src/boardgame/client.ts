/** Speaks boardgame.io's messages itself: the full client would also run the rules, on the same cores. */

import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { type Socket, io } from "socket.io-client";
import { type GameServer, type Match, Progress } from "../game-server.js";
import type { Turn } from "../rules.js";
import { blocks } from "../scripts.js";

interface State {
  G: { heights: number[] };
  ctx: { gameover?: object };
  _stateID: number;
}

class Player {
  readonly progress = new Progress();
  readonly socket: Socket;
  heights: number[] = [];
  isOver = false;

  constructor(
    port: number,
    private readonly match: string,
    private readonly playerID: "0" | "1",
  ) {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    this.socket = io(`ws://127.0.0.1:${port}/santorini`, options);
    this.socket.on("sync", (_: string, { state }: { state: State }) => {
      this.#onState(state);
    });
    this.socket.on("update", (_: string, state: State) => {
      this.#onState(state);
    });
    this.socket.emit("sync", match, playerID, undefined, 2);
  }

  send(nth: number, turn: Turn): void {
    const payload = { type: "turn", args: [turn], playerID: this.playerID };
    this.socket.emit("update", { type: "MAKE_MOVE", payload }, nth, this.match, this.playerID);
  }

  #onState(state: State): void {
    this.heights = state.G.heights;
    this.isOver = !!state.ctx.gameover;
    this.progress.set(state._stateID);
  }
}

async function startMatch(port: number): Promise<Match> {
  const match = randomUUID();
  const first = new Player(port, match, "0");
  await first.progress.reaches(0);
  const second = new Player(port, match, "1");
  await second.progress.reaches(0);
  return {
    async play(nth, turn) {
      (nth % 2 === 0 ? first : second).send(nth, turn);
      await first.progress.reaches(nth + 1);
      await second.progress.reaches(nth + 1);
    },
    blocks: () => blocks(first.heights),
    isOver: () => first.isOver,
    close() {
      first.socket.close();
      second.socket.close();
    },
  };
}

const server = fileURLToPath(new URL("server.js", import.meta.url));

export const boardgame: GameServer = {
  name: "boardgame.io",
  command: (port) => [process.execPath, server, String(port)],
  startMatch,
};
