/** Random games, made beforehand so that every server is sent the very same turns. */

import { SQUARES, TOP, type Turn, adjacent, isLegal, newBoard, play, wins } from "./rules.js";

export interface Script {
  turns: Turn[];
  /** The blocks on each square at the end, without domes. */
  blocks: string;
}

const ALL = [...Array(SQUARES).keys()];
const NEIGHBOURS = ALL.map((square) => ALL.filter((other) => adjacent(square, other)));

export function blocks(heights: Iterable<number>): string {
  return Array.from(heights, (height) => Math.min(height, TOP)).join("");
}

export function generateScripts(games: number, length: number): Script[] {
  const randomBelow = seededRandom();
  const scripts: Script[] = [];
  while (scripts.length < games) {
    const script = tryScript(length, randomBelow);
    if (script) scripts.push(script);
  }
  return scripts;
}

/** Nobody wins, and nobody is stuck even after the last turn. */
function tryScript(length: number, randomBelow: (bound: number) => number): Script | undefined {
  const board = newBoard();
  const turns: Turn[] = [];
  for (;;) {
    const seat = turns.length % 2;
    const choices = board.workers
      .slice(2 * seat, 2 * seat + 2)
      .flatMap(turnsFrom)
      .filter((turn) => isLegal(board, seat, turn) && !wins(board, turn));
    const turn = choices[randomBelow(choices.length)];
    if (!turn) return undefined;
    if (turns.length === length) return { turns, blocks: blocks(board.heights) };
    play(board, turn);
    turns.push(turn);
  }
}

function turnsFrom(from: number): Turn[] {
  const around = (square: number) => NEIGHBOURS[square] ?? [];
  return around(from).flatMap((to) => around(to).map((build): Turn => [from, to, build]));
}

/** A Lehmer generator, because `Math.random` takes no seed. */
function seededRandom(): (bound: number) => number {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return (bound) => {
    state = (state * 48271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}
