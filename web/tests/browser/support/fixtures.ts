import "../../support/language";
import { expect, test as base } from "@playwright/test";
import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import type { Push, Reply, State } from "../../../src/protocol/types";
import { Client } from "./client";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Names an example, whose server the test then gets. */
  example: string | undefined;
  server: Server;
  /** Console errors, exceptions and requests to other hosts. A test must end with none. */
  pageErrors: string[];
  /** Opens a path in a browser of its own: as a newcomer (null), by name, or as a client's player. */
  visit: (
    who: string | Client | null,
    path?: string,
    options?: BrowserContextOptions,
  ) => Promise<Page>;
  client: (name: string) => Promise<Client>;
}

const received = new WeakMap<Page, string[]>();

/** Every `state` that the page's WebSockets have received. */
export function statesReceivedBy(page: Page): State[] {
  const messages = (received.get(page) ?? []).map((text) => JSON.parse(text) as Push | Reply);
  return messages.filter((message) => message.type === "state");
}

function recordFrames(page: Page): void {
  const frames: string[] = [];
  received.set(page, frames);
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload.toString())),
  );
}

/** A file such as the tab's icon can be fetched just as a test has stopped the server. */
const FILE_DURING_OUTAGE = /^Failed to load resource: net::ERR_CONNECTION_(REFUSED|RESET)/;

export const test = base.extend<Fixtures>({
  example: [undefined, { option: true }],

  server: async ({ example }, use) => {
    const server = new Server();
    server.example = example;
    await server.start();
    await use(server);
    await server.dispose();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  pageErrors: async ({}, use) => {
    const pageErrors: string[] = [];
    await use(pageErrors);
    expect(pageErrors).toEqual([]);
  },

  visit: async ({ browser, browserName, server, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (who, path = "/", options = {}) => {
      const [name, value] = typeof who === "string" ? ["name", who] : ["token", who?.token ?? null];
      const localStorage = who ? [{ name: `parlor.${name}`, value: JSON.stringify(value) }] : [];
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1280, height: 800 },
        // Firefox cannot emulate this, so playwright.config.ts sets its preference.
        reducedMotion: browserName === "firefox" ? undefined : "reduce",
        storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => pageErrors.push(String(error.error().stack)));
      context.on("console", (line) => {
        const expected = server.wasStopped && FILE_DURING_OUTAGE.test(line.text());
        if (line.type() === "error" && !expected) pageErrors.push(line.text());
      });
      context.on("request", (request) => {
        if (!request.url().startsWith(server.url)) pageErrors.push(`Fetched ${request.url()}`);
      });
      const page = await context.newPage();
      recordFrames(page);
      await page.goto(path);
      // The language loads after the `load` event, and the app starts only then.
      await expect(page.locator("#app:empty")).toHaveCount(0);
      return page;
    });
    for (const context of contexts) await context.close();
  },

  client: async ({ server }, use) => {
    const clients: Client[] = [];
    await use(async (name) => {
      const client = new Client(server.tcpPort);
      clients.push(client);
      const { token, player } = await client.request({ type: "hello", name });
      Object.assign(client, { token, player });
      return client;
    });
    for (const client of clients) client.close();
  },
});

/** Chromium itself logs each connection or request that fails, and no page can prevent it. */
export function ignoreErrors(pageErrors: string[], expected: RegExp): void {
  pageErrors.splice(0, Infinity, ...pageErrors.filter((line) => !expected.test(line)));
}
