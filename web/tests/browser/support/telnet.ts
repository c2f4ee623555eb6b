import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The preferred moves, best first. If none is legal, the first listed move is played. */
const PREFERENCES = ["build city", "build settlement", "roll", "end"];

function pick(list: string): string {
  const moves = [...list.matchAll(/(\d+)\. ([a-z]+(?: [a-z]+)?)/g)];
  const preferred = PREFERENCES.map((words) => moves.find((move) => move[2] === words));
  return preferred.find((move) => move !== undefined)?.[1] ?? "1";
}

/**
 * Joins a table with the real telnet program, and answers each turn with a number from `moves`.
 * Returns the line that ends the game.
 */
export async function playByTelnet(port: number, name: string, table: string): Promise<string> {
  const telnet = spawn("telnet", ["127.0.0.1", String(port)]);
  let failure = "telnet ended before the game did";
  telnet.on("error", (error) => (failure = `telnet could not be run: ${error.message}`));
  telnet.stdin.on("error", () => undefined);
  const type = (line: string) => telnet.stdin.write(`${line}\n`);
  let screen = "";
  try {
    for await (const line of createInterface(telnet.stdout)) {
      screen += `${line}\n`;
      if (line.startsWith("Game over")) return line;
      if (line.startsWith("What is your name")) type(`${name}\njoin ${table}`);
      if (line.startsWith("Your move")) type("moves");
      if (line.startsWith("Type a number")) {
        type(pick(screen));
        screen = "";
      }
    }
  } finally {
    telnet.kill();
  }
  throw new Error(`${failure}\n${screen}`);
}
