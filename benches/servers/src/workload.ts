/** The one workload that every server gets. */

import { setTimeout as sleep } from "node:timers/promises";
import type { GameServer, Match } from "./game-server.js";
import { ServerProcess } from "./process.js";
import type { Script } from "./scripts.js";

/**
 * A batch is every script, played once from set-up to the win. Those that are not measured warm up
 * a JIT compiler, and fill Parlor's journal until it has to be trimmed.
 */
const WARM_UP_BATCHES = 2;
const MEASURED_BATCHES = 2;
const TURNS_BEFORE_MEMORY_IS_READ = 30;
/** Lets a server finish what it does after its last answer, so that this is counted too. */
const SETTLE_MS = 200;
const MATCHES_STARTING_AT_ONCE = 50;

export interface Figures {
  turnsPerCpuSecond: number;
  /** The same, when connecting, setting games up and disconnecting count too. */
  withSetUp: number;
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
  let kibPerGame = 0;
  for (let batch = 0; batch < WARM_UP_BATCHES; batch++) {
    const tables = await startTables(gameServer, server.port, scripts);
    await playUntil(TURNS_BEFORE_MEMORY_IS_READ, tables, pace);
    if (batch === 0) kibPerGame = (server.residentKib() - emptyKib) / tables.length;
    await playUntil(Infinity, tables, pace);
    await checkAndClose(gameServer, tables);
  }

  const cpuAtFirst = server.cpuSeconds();
  let [latencies, cpuSeconds, ms] = [[] as number[], 0, 0];
  for (let batch = 0; batch < MEASURED_BATCHES; batch++) {
    const tables = await startTables(gameServer, server.port, scripts);
    const [cpuBefore, began] = [server.cpuSeconds(), performance.now()];
    latencies = latencies.concat(await playUntil(Infinity, tables, pace));
    ms += performance.now() - began;
    await sleep(SETTLE_MS);
    cpuSeconds += server.cpuSeconds() - cpuBefore;
    await checkAndClose(gameServer, tables);
  }
  const withSetUp = latencies.length / (server.cpuSeconds() - cpuAtFirst);
  server.stop();
  return {
    turnsPerCpuSecond: latencies.length / cpuSeconds,
    withSetUp,
    kibPerGame,
    turnsPerSecond: (1000 * latencies.length) / ms,
    p99Ms: quantile(latencies, 0.99),
  };
}

async function checkAndClose({ name }: GameServer, tables: Table[]): Promise<void> {
  for (const { match, script } of tables) {
    if (match.blocks() !== script.blocks) throw new Error(`${name} has a wrong board`);
    if (!match.isOver()) throw new Error(`${name} has not ended a game`);
    match.close();
  }
  await sleep(SETTLE_MS);
}

/** It lies between two values if none is at that place, as the median of ten does. */
export function quantile(values: number[], share: number): number {
  const [sorted, place] = [Float64Array.from(values).sort(), share * (values.length - 1)];
  return ((sorted[Math.floor(place)] ?? NaN) + (sorted[Math.ceil(place)] ?? NaN)) / 2;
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
    if (table.played < Math.min(turns, table.script.turns.length)) queue.push(table);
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
