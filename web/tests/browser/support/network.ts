import type { Page } from "@playwright/test";

/** The network between a page and its server. */
export class Network {
  private down = false;
  private drops = 0;

  /** Loses every message from now on, and tells neither side. */
  dropSilently(): void {
    this.down = true;
    this.drops++;
  }

  /** New connections work again. Those from before stay dead. */
  restore(): void {
    this.down = false;
  }

  /** A function that says whether a connection made now still carries messages. */
  connect(): () => boolean {
    const { down, drops } = this;
    return () => !down && drops === this.drops;
  }
}

/** Reloads the page with a WebSocket on which each message takes half of the round trip. */
export async function delayWebSocket(page: Page, roundTripMs = 300): Promise<Network> {
  const network = new Network();
  await page.routeWebSocket("**/ws", (browser) => {
    const server = browser.connectToServer();
    const isAlive = network.connect();
    const deliver = (send: () => void) => setTimeout(() => isAlive() && send(), roundTripMs / 2);
    browser.onMessage((message) => deliver(() => server.send(message)));
    server.onMessage((message) => deliver(() => browser.send(message)));
  });
  await page.reload();
  return network;
}
