import { createRequire } from "node:module";
import type { Game } from "boardgame.io";
import { type Board, type Turn, isLegal, newBoard, play } from "../rules.js";

// The package's subpaths are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server, SocketIO } =
  require("boardgame.io/server") as typeof import("boardgame.io/dist/types/packages/server.js");
const { INVALID_MOVE } =
  require("boardgame.io/core") as typeof import("boardgame.io/dist/types/packages/core.js");

const santorini: Game<Board> = {
  name: "santorini",
  setup: newBoard,
  disableUndo: true,
  turn: { maxMoves: 1 },
  moves: {
    turn({ G, playerID, events }, turn: Turn) {
      if (!isLegal(G, Number(playerID), turn)) return INVALID_MOVE;
      if (play(G, turn)) events.endGame({ winner: playerID });
      return undefined;
    },
  },
};

const transport = new SocketIO({
  socketOpts: { transports: ["websocket"], perMessageDeflate: false, pingInterval: 45_000 },
} as ConstructorParameters<typeof SocketIO>[0]);
const { app, db } = Server({ games: [santorini], origins: false, transport });
// `run` would listen on every address.
await db.connect();
app.listen(Number(process.argv[2]), "127.0.0.1", () => {
  console.log("ready");
});
