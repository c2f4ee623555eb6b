// Sets games up over JSON, for the tests of the table's page.
import { expect, type Locator, type Page } from "@playwright/test";
import type { AnyAction, Create, State } from "../../../src/protocol/types";
import { cardBuyingStrategy } from "./catan";
import type { Client } from "./client";
import type { Server } from "./server";

const NAMES = ["Ada", "Grace", "Alan"];

export const PLAIN_SANTORINI: Create = { game: "santorini", options: { gods: "none" } };

/** A running game of Ada, Grace and perhaps Alan. A client that is named twice shares a screen. */
export class Game {
  private seq = 0;

  private constructor(
    readonly table: string,
    private readonly players: Client[],
  ) {}

  static async start(settings: Create, ...players: [Client, ...Client[]]): Promise<Game> {
    const table = await players[0].create({ seats: players.length, ...settings });
    for (const [seat, player] of players.entries()) {
      player.table = table;
      player.setup = undefined;
      await player.request({ type: "join", table, seat, name: NAMES[seat] });
    }
    await players[0].start();
    return new Game(table, players);
  }

  get path(): string {
    return `/t/${this.table}`;
  }

  state(seat: number): Promise<State> {
    return this.player(seat).seatStateFrom(seat, this.seq);
  }

  async act(seat: number, ...actions: AnyAction[]): Promise<void> {
    const reply = await this.player(seat).request({
      type: "act",
      table: this.table,
      seat,
      actions,
    });
    this.seq = reply.seq ?? 0;
  }

  async resign(seat: number): Promise<void> {
    await this.player(seat).request({ type: "resign", table: this.table, seat });
  }

  /** Santorini, from seat 0: two squares for each seat, and then turns such as "B2 A1 A2". */
  async playSantorini(workers: string, ...turns: string[]): Promise<void> {
    for (const [index, at] of workers.split(" ").entries()) {
      await this.act(Math.floor(index / 2), { do: "place", at });
    }
    for (const [index, turn] of turns.entries()) await this.moveAndBuild(index % 2, turn);
  }

  async moveAndBuild(seat: number, turn: string): Promise<void> {
    const [from = "", to = "", at] = turn.split(" ");
    await this.act(seat, { do: "move", from, to }, ...(at ? [{ do: "build", at } as const] : []));
  }

  /** Plays Catan to its end, or until the seat that is due is in the wanted state. */
  async playCatan(wanted: (state: State) => boolean = () => false): Promise<State> {
    for (;;) {
      const seat = (await this.state(0)).due[0] ?? 0;
      const state = await this.state(seat);
      if (state.result || wanted(state)) return state;
      await this.act(seat, cardBuyingStrategy(this.player(seat))(state));
    }
  }

  private player(seat: number): Client {
    const player = this.players[seat];
    if (!player) throw new Error(`nobody sits in seat ${seat}`);
    return player;
  }
}

export async function restartWithShortGrace(server: Server): Promise<void> {
  await server.stop();
  await server.start("--grace", "1");
}

export function ending(page: Page, title: string): Locator {
  return page.getByRole("dialog", { name: title, exact: true });
}

export async function centreOf(target: Locator): Promise<[number, number]> {
  await expect(target).toBeVisible();
  const box = await target.boundingBox();
  if (!box) throw new Error("the element is not shown");
  return [box.x + box.width / 2, box.y + box.height / 2];
}
