/** Santorini without gods, for the two other servers. Squares count from 0 (A1) to 24 (E5). */

export const SIDE = 5;
export const SQUARES = SIDE * SIDE;
export const TOP = 3;
export const DOME = 4;
/** The first two are seat 0's. */
export const OPENING: readonly number[] = [6, 18, 8, 16];

/** Plain arrays and Colyseus' observed ones both fit. */
interface Numbers {
  [index: number]: number;
  indexOf(value: number): number;
}

export interface Board {
  heights: Numbers;
  workers: Numbers;
}

export type Turn = [from: number, to: number, build: number];

export function newBoard(): { heights: number[]; workers: number[] } {
  return { heights: new Array<number>(SQUARES).fill(0), workers: [...OPENING] };
}

export function adjacent(one: number, other: number): boolean {
  const columns = Math.abs((one % SIDE) - (other % SIDE));
  const rows = Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE));
  return Math.max(columns, rows) === 1;
}

/** A square that is off the board counts as a dome. */
function height(board: Board, square: number): number {
  return board.heights[square] ?? DOME;
}

function isFree(board: Board, square: number): boolean {
  return height(board, square) < DOME && board.workers.indexOf(square) < 0;
}

export function wins(board: Board, [from, to]: Turn): boolean {
  return height(board, from) < TOP && height(board, to) === TOP;
}

export function isLegal(board: Board, seat: number, turn: Turn): boolean {
  const [from, to, build] = turn;
  const isOwn = Math.floor(board.workers.indexOf(from) / 2) === seat;
  const mayMove =
    adjacent(from, to) && isFree(board, to) && height(board, to) <= height(board, from) + 1;
  const mayBuild = adjacent(to, build) && (build === from || isFree(board, build));
  return isOwn && mayMove && (mayBuild || wins(board, turn));
}

/** Plays a legal turn, and returns whether it won. */
export function play(board: Board, turn: Turn): boolean {
  const [from, to, build] = turn;
  const won = wins(board, turn);
  board.workers[board.workers.indexOf(from)] = to;
  if (!won) board.heights[build] = height(board, build) + 1;
  return won;
}
