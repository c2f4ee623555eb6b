import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const BINARY = resolve(
  process.env.PARLOR_BIN ?? join(import.meta.dirname, "../../../../target/debug/parlor"),
);

/** A real server with a database of its own. */
export class Server {
  httpPort = 0;
  tcpPort = 0;
  /** Whether the test has stopped it. */
  wasStopped = false;
  /** What the last start has printed. */
  printed = "";
  /** The example whose server is started, in place of `parlor`. */
  example: string | undefined;
  private directory = mkdtempSync(join(tmpdir(), "parlor-web-"));
  private otherDirectory = mkdtempSync(join(tmpdir(), "parlor-web-"));
  private process: ChildProcess | null = null;

  get url(): string {
    return `http://localhost:${this.httpPort}`;
  }

  /** A second start uses the same HTTP port and database. */
  async start(...flags: string[]): Promise<void> {
    const binary = this.example ? join(dirname(BINARY), "examples", this.example) : BINARY;
    if (!existsSync(binary)) {
      throw new Error(`There is no ${binary}. Run cargo test --no-run, or set PARLOR_BIN.`);
    }
    const ports = ["--http-port", String(this.httpPort), "--tcp-port", "0", "--classic-port", "0"];
    const database = join(this.directory, "parlor.db");
    const child = spawn(binary, [...ports, "--db", database, "--rate-limit", "0", ...flags]);
    this.process = child;
    this.printed = "";
    await new Promise<void>((ready, fail) => {
      const read = (chunk: Buffer) => {
        this.printed += chunk.toString();
        const http = /http:\/\/localhost:(\d+)\s/.exec(this.printed);
        const tcp = /telnet localhost (\d+)\s/.exec(this.printed);
        if (!http || !tcp) return;
        this.httpPort = Number(http[1]);
        this.tcpPort = Number(tcp[1]);
        ready();
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child
        .on("error", fail)
        .on("close", () => fail(new Error(`The server ended:\n${this.printed}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.process;
    this.process = null;
    this.wasStopped = true;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /** The next start uses another database, at first an empty one. A second call goes back. */
  swapDatabase(): void {
    [this.directory, this.otherDirectory] = [this.otherDirectory, this.directory];
  }

  async dispose(): Promise<void> {
    await this.stop("SIGTERM");
    rmSync(this.directory, { recursive: true });
    rmSync(this.otherDirectory, { recursive: true });
  }
}
