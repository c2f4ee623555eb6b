import type { Turn } from "./rules.js";

/** A server, and how to play on it. */
export interface GameServer {
  name: string;
  /** Starts the server on this port of loopback. It prints a line when it is ready. */
  command(port: number): [program: string, ...args: string[]];
  /** Opens two WebSockets, and starts a game with the workers placed. */
  startMatch(port: number): Promise<Match>;
}

export interface Match {
  /** Resolves once both players have the state after the turn, the `nth` from 0. */
  play(nth: number, turn: Turn): Promise<void>;
  /** The board as the first player was last told it. */
  blocks(): string;
  /** Whether the first player has been told that the game is over. */
  isOver(): boolean;
  close(): void;
}

/** How many turns one player has received. Only one `reaches` may be waiting at a time. */
export class Progress {
  #turns = -1;
  #waiter: { turns: number; wake: () => void } | undefined;

  set(turns: number): void {
    this.#turns = turns;
    if (this.#waiter && turns >= this.#waiter.turns) this.#waiter.wake();
  }

  reaches(turns: number): Promise<void> {
    if (this.#turns >= turns) return Promise.resolve();
    return new Promise((wake) => (this.#waiter = { turns, wake }));
  }
}
