/** Plays the same games of Santorini on Parlor, Colyseus and boardgame.io, and prints a table. */

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { boardgame } from "./boardgame/client.js";
import { colyseus } from "./colyseus/client.js";
import { parlor } from "./parlor.js";
import { generateScripts } from "./scripts.js";
import { type Figures, measure, quantile } from "./workload.js";

const LONGEST_MEASUREMENT_MS = 600_000;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function count(flag: string, text: string): number {
  const value = Number(text);
  if (Number.isInteger(value) && value > 0) return value;
  fail(`--${flag} takes a whole number from 1 up, and not "${text}"`);
}

function summary(rounds: Figures[]): Record<string, number> {
  const all = (figure: keyof Figures) => rounds.map((round) => round[figure]);
  const median = (figure: keyof Figures) => quantile(all(figure), 0.5);
  return {
    "turns per CPU-second": Math.round(median("turnsPerCpuSecond")),
    lowest: Math.round(Math.min(...all("turnsPerCpuSecond"))),
    highest: Math.round(Math.max(...all("turnsPerCpuSecond"))),
    "with set-up": Math.round(median("withSetUp")),
    "KiB per game": Number(median("kibPerGame").toFixed(1)),
    "turns a second": Math.round(median("turnsPerSecond")),
    "p99 ms": Math.round(median("p99Ms")),
  };
}

const { values: flags } = parseArgs({
  options: {
    parlor: { type: "string", default: "../../target/release/parlor" },
    beside: { type: "string", multiple: true, default: [] },
    games: { type: "string", default: "1000" },
    "in-flight": { type: "string", default: "500" },
    waves: { type: "boolean", default: false },
    rounds: { type: "string", default: "3" },
    only: { type: "string", multiple: true },
  },
});
if (!existsSync(flags.parlor)) {
  fail(`${flags.parlor} is missing: run cargo build --release, or name a binary with --parlor`);
}
const otherBuilds = flags.beside.map((binary) =>
  existsSync(binary) ? parlor(basename(binary), resolve(binary)) : fail(`${binary} is missing`),
);
const only = flags.only?.map((name) => name.toLowerCase());
const entries = [parlor("Parlor", resolve(flags.parlor)), colyseus, boardgame]
  .filter(({ name }) => only?.includes(name.toLowerCase()) ?? true)
  .concat(otherBuilds)
  .map((gameServer) => ({ gameServer, rounds: [] as Figures[] }));
if (entries.length === 0) fail("--only takes parlor, colyseus or boardgame.io");
const rounds = count("rounds", flags.rounds);
const pace = { inFlight: count("in-flight", flags["in-flight"]), inWaves: flags.waves };
const scripts = generateScripts(count("games", flags.games));

// Exiting stops the server that is running.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail("Stopped"));
for (let round = 1; round <= rounds; round++) {
  for (const { gameServer, rounds } of entries) {
    const timeout = setTimeout(() => fail(`${gameServer.name} stalled`), LONGEST_MEASUREMENT_MS);
    const figures = await measure(gameServer, scripts, pace);
    clearTimeout(timeout);
    console.error(`Round ${round}, ${gameServer.name}: ${JSON.stringify(summary([figures]))}`);
    rounds.push(figures);
  }
}
console.table(
  Object.fromEntries(entries.map(({ gameServer, rounds }) => [gameServer.name, summary(rounds)])),
);
