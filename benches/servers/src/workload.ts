/** The one workload that every server gets. */

import { setTimeout as sleep } from "node:timers/promises";
import type { GameServer, Match } from "./game-server.js";
import { ServerProcess } from "./process.js";
import type { Script } from "./scripts.js";

/** These turns warm up a JIT compiler. Memory is measured after them. */
export const WARM_UP_TURNS = 30;
export const MEASURED_TURNS = 40;
const MATCHES_STARTING_AT_ONCE = 50;

export interface Figures {
  turnsPerCpuSecond: number;
  kibPerGame: number;
  turnsPerSecond: number;
  p99Ms: number;
}

export interface Pace {
  inFlight: number;
  /**
   * Sends `inFlight` turns at once, and waits for the last. Otherwise each answer sends the next
   * turn, and a server that is quicker than this driver gets its turns one by one.
   */
  inWaves: boolean;
}

interface Table {
  match: Match;
  script: Script;
  played: number;
}

export async function measure(
  gameServer: GameServer,
  scripts: Script[],
  pace: Pace,
): Promise<Figures> {
  const server = await ServerProcess.start(gameServer);
  await sleep(500);
  const emptyKib = server.residentKib();
  const tables = await startTables(gameServer, server.port, scripts);
  await playUntil(WARM_UP_TURNS, tables, pace);
  const kibPerGame = (server.residentKib() - emptyKib) / tables.length;

  const [cpuBefore, began] = [server.cpuSeconds(), performance.now()];
  const latencies = await playUntil(WARM_UP_TURNS + MEASURED_TURNS, tables, pace);
  const [cpuSeconds, ms] = [server.cpuSeconds() - cpuBefore, performance.now() - began];

  for (const { match, script } of tables) {
    if (match.blocks() !== script.blocks) throw new Error(`${gameServer.name} has a wrong board`);
    match.close();
  }
  server.stop();
  return {
    turnsPerCpuSecond: latencies.length / cpuSeconds,
    kibPerGame,
    turnsPerSecond: (1000 * latencies.length) / ms,
    p99Ms: quantile(latencies, 0.99),
  };
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)] ?? NaN;
}

async function inParallel(width: number, work: () => Promise<void>): Promise<void> {
  await Promise.all(Array.from({ length: width }, work));
}

async function startTables(gameServer: GameServer, port: number, scripts: Script[]) {
  const tables: Table[] = [];
  const waiting = scripts.values();
  await inParallel(MATCHES_STARTING_AT_ONCE, async () => {
    for (const script of waiting) {
      tables.push({ match: await gameServer.startMatch(port), script, played: 0 });
    }
  });
  return tables;
}

/** The tables take turns in a queue. Returns the milliseconds that each turn took. */
async function playUntil(turns: number, tables: Table[], pace: Pace): Promise<number[]> {
  const queue = [...tables];
  const latencies: number[] = [];
  const playNext = async () => {
    const table = queue.shift();
    if (!table) return;
    latencies.push(await playTurn(table));
    if (table.played < turns) queue.push(table);
  };
  if (pace.inWaves) {
    while (queue.length > 0) await inParallel(pace.inFlight, playNext);
  } else {
    await inParallel(pace.inFlight, async () => {
      while (queue.length > 0) await playNext();
    });
  }
  return latencies;
}

async function playTurn(table: Table): Promise<number> {
  const turn = table.script.turns[table.played];
  if (!turn) throw new Error("a script is too short");
  const sent = performance.now();
  await table.match.play(table.played, turn);
  table.played += 1;
  return performance.now() - sent;
}
