/** A server's process, and its CPU time and memory as Linux reports them. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import type { GameServer } from "./game-server.js";

const TICKS_PER_SECOND = 100;

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

export class ServerProcess {
  private constructor(
    readonly port: number,
    private readonly child: ChildProcess,
    private readonly folder: string,
  ) {
    process.once("exit", this.stop);
  }

  static async start(gameServer: GameServer): Promise<ServerProcess> {
    const port = await freePort();
    const [program, ...args] = gameServer.command(port);
    // Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    const cwd = mkdtempSync("run-");
    const env = { NODE_ENV: "production", RUST_LOG: "parlor=warn" };
    const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
    const server = new ServerProcess(port, child, cwd);
    await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    if (child.exitCode !== null) throw new Error(`${gameServer.name} did not start`);
    return server;
  }

  /** User and system time of all its threads. */
  cpuSeconds(): number {
    const stat = this.#read("stat");
    const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 14);
    return (Number(user) + Number(system)) / TICKS_PER_SECOND;
  }

  residentKib(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(this.#read("status"))?.[1]);
  }

  readonly stop = (): void => {
    process.off("exit", this.stop);
    this.child.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };

  #read(file: string): string {
    return readFileSync(`/proc/${String(this.child.pid)}/${file}`, "utf8");
  }
}
