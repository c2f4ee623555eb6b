/** The one workload that every server gets. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Contender, Match } from "./contender.js";
import { ServerProcess } from "./process.js";
import type { Script } from "./scripts.js";

/** They warm a JIT up, and memory is taken after them. */
export const WARM_UP_TURNS = 30;
export const MEASURED_TURNS = 40;
const MATCHES_STARTING_AT_ONCE = 50;

export interface Figures {
  turnsPerCpuSecond: number;
  kibPerGame: number;
  turnsPerSecond: number;
  p99Ms: number;
}

interface Table {
  match: Match;
  script: Script;
  played: number;
}

export async function measure(
  contender: Contender,
  scripts: Script[],
  inFlight: number,
): Promise<Figures> {
  const server = await ServerProcess.start(contender);
  await sleep(500);
  const emptyKib = server.residentKib();
  const tables = await startTables(contender, server.port, scripts);
  await playUntil(WARM_UP_TURNS, tables, inFlight);
  const kibPerGame = (server.residentKib() - emptyKib) / tables.length;

  const [cpuBefore, began] = [server.cpuSeconds(), performance.now()];
  const latencies = await playUntil(WARM_UP_TURNS + MEASURED_TURNS, tables, inFlight);
  const [cpuSeconds, ms] = [server.cpuSeconds() - cpuBefore, performance.now() - began];

  for (const { match, script } of tables) {
    if (match.blocks() !== script.blocks) throw new Error(`${contender.name} has a wrong board`);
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

async function startTables(contender: Contender, port: number, scripts: Script[]) {
  const tables: Table[] = [];
  const waiting = scripts.values();
  await inParallel(MATCHES_STARTING_AT_ONCE, async () => {
    for (const script of waiting) {
      tables.push({ match: await contender.startMatch(port), script, played: 0 });
    }
  });
  return tables;
}

/** The tables take turns in a queue. Returns the milliseconds that each turn took. */
async function playUntil(turns: number, tables: Table[], inFlight: number): Promise<number[]> {
  const queue = [...tables];
  const latencies: number[] = [];
  await inParallel(inFlight, async () => {
    for (let table = queue.shift(); table; table = queue.shift()) {
      const turn = table.script.turns[table.played];
      if (!turn) throw new Error("a script is too short");
      const sent = performance.now();
      await table.match.play(table.played, turn);
      latencies.push(performance.now() - sent);
      table.played += 1;
      if (table.played < turns) queue.push(table);
    }
  });
  return latencies;
}
