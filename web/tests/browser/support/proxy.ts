import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, type AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Server } from "./server";

/** Somebody's site, which passes what is under `base` on to Parlor and has nothing else. */
export class Proxy {
  /** The paths that were asked for outside `base`. */
  readonly strays: string[] = [];
  private readonly site = createServer();
  private readonly tunnels: Duplex[] = [];

  constructor(
    private readonly server: Server,
    private readonly base: string,
    private readonly stripsBase: boolean,
  ) {
    this.site.on("request", (incoming, response) => {
      const { method, headers } = incoming;
      const path = this.upstreamPath(incoming.url);
      if (path === null) return void response.writeHead(404).end();
      const target = { host: "127.0.0.1", port: server.httpPort, method, headers, path };
      request(target, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      )
        .on("error", () => response.destroy())
        .end();
    });
    this.site.on("upgrade", (incoming, browser) => {
      const path = this.upstreamPath(incoming.url);
      if (path === null) return void browser.destroy();
      const upstream = connect(this.server.httpPort, "127.0.0.1");
      const lines = Object.entries(incoming.headers).map(([name, value]) => {
        return `${name}: ${String(value)}\r\n`;
      });
      upstream.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
      upstream.on("error", () => browser.destroy()).pipe(browser);
      browser.on("error", () => upstream.destroy()).pipe(upstream);
      this.tunnels.push(browser, upstream);
    });
  }

  /** The value for `--public-url`. */
  get url(): string {
    return `http://127.0.0.1:${(this.site.address() as AddressInfo).port}${this.base}`;
  }

  async start(): Promise<void> {
    await once(this.site.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.site.close().closeAllConnections();
    for (const tunnel of this.tunnels) tunnel.destroy();
  }

  private upstreamPath(path = ""): string | null {
    if (`${path}/`.startsWith(`${this.base}/`)) {
      return this.stripsBase ? path.slice(this.base.length) || "/" : path;
    }
    this.strays.push(path);
    return null;
  }
}
