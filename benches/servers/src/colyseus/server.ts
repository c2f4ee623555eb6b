import { type Client, Room, Server } from "@colyseus/core";
import { ArraySchema, type SchemaType, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Turn, isLegal, newBoard, play } from "../rules.js";

const HOUR_MS = 3_600_000;

const State = schema({ heights: ["uint8"], workers: ["uint8"], turns: "uint16", over: "boolean" });

class Santorini extends Room<SchemaType<typeof State>> {
  override onCreate(): void {
    const { heights, workers } = newBoard();
    this.maxClients = 2;
    // Each turn sends its own patch, so the timer that looks for changes is not needed.
    this.patchRate = HOUR_MS;
    this.state = new State();
    this.state.heights = new ArraySchema(...heights);
    this.state.workers = new ArraySchema(...workers);
    this.state.turns = 0;
    // Otherwise the first patch would repeat the set-up, which the players get whole on joining.
    this.broadcastPatch();
    this.onMessage("turn", (client, turn: Turn) => {
      this.takeTurn(client, turn);
    });
  }

  private takeTurn(client: Client, turn: Turn): void {
    const seat = this.state.turns % 2;
    if (this.state.over || this.clients[seat] !== client || !isLegal(this.state, seat, turn)) {
      client.send("refused");
      return;
    }
    if (play(this.state, turn)) this.state.over = true;
    this.state.turns += 1;
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport({ perMessageDeflate: false, pingInterval: 45_000 });
const server = new Server({ transport, greet: false });
server.define("santorini", Santorini);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("ready");
