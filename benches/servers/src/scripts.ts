/** Random games, made beforehand so that every server is sent the very same turns. */

import { SQUARES, TOP, type Turn, adjacent, isLegal, newBoard, play, wins } from "./rules.js";

export interface Script {
  turns: Turn[];
  /** The blocks on each square at the end, without domes. */
  blocks: string;
}

/** A game takes the first win that it is offered from this turn on. */
const FEWEST_TURNS = 50;
const MOST_TURNS = 60;

const ALL = [...Array(SQUARES).keys()];
const NEIGHBOURS = ALL.map((square) => ALL.filter((other) => adjacent(square, other)));

export function blocks(heights: Iterable<number>): string {
  return Array.from(heights, (height) => Math.min(height, TOP)).join("");
}

export function generateScripts(games: number): Script[] {
  const randomBelow = seededRandom();
  const scripts: Script[] = [];
  while (scripts.length < games) {
    const script = tryScript(randomBelow);
    if (script) scripts.push(script);
  }
  return scripts;
}

/** The last turn wins, and nobody is ever stuck. */
function tryScript(randomBelow: (bound: number) => number): Script | undefined {
  const board = newBoard();
  const turns: Turn[] = [];
  while (turns.length < MOST_TURNS) {
    const seat = turns.length % 2;
    const legal = board.workers
      .slice(2 * seat, 2 * seat + 2)
      .flatMap(turnsFrom)
      .filter((turn) => isLegal(board, seat, turn));
    const win = turns.length >= FEWEST_TURNS && legal.find((turn) => wins(board, turn));
    if (win) return { turns: [...turns, win], blocks: blocks(board.heights) };
    const choices = legal.filter((turn) => !wins(board, turn));
    const turn = choices[randomBelow(choices.length)];
    if (!turn) return undefined;
    play(board, turn);
    turns.push(turn);
  }
  return undefined;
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
