import { fileURLToPath } from "node:url";
import { Client, type Room } from "colyseus.js";
import { type GameServer, type Match, Progress } from "../game-server.js";
import { blocks } from "../scripts.js";

interface State {
  heights: Iterable<number>;
  turns: number;
  over?: boolean;
}

async function follow(room: Room<State>): Promise<Progress> {
  const progress = new Progress();
  room.onStateChange((state) => {
    progress.set(state.turns);
  });
  room.onMessage("refused", () => {
    throw new Error("Colyseus refused a turn");
  });
  await progress.reaches(0);
  return progress;
}

async function startMatch(port: number): Promise<Match> {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const first = await client.create<State>("santorini");
  const firstProgress = await follow(first);
  const second = await client.joinById<State>(first.roomId);
  const secondProgress = await follow(second);
  return {
    async play(nth, turn) {
      (nth % 2 === 0 ? first : second).send("turn", turn);
      await firstProgress.reaches(nth + 1);
      await secondProgress.reaches(nth + 1);
    },
    blocks: () => blocks(first.state.heights),
    isOver: () => first.state.over === true,
    close() {
      first.connection.close();
      second.connection.close();
    },
  };
}

const server = fileURLToPath(new URL("server.js", import.meta.url));

export const colyseus: GameServer = {
  name: "Colyseus",
  command: (port) => [process.execPath, server, String(port)],
  startMatch,
};
