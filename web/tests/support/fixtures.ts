import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { Client } from "./client";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  server: Server;
  /** Console errors, exceptions and requests to other hosts. A test must end with none. */
  complaints: string[];
  /** Opens a path in a browser of its own: as a newcomer (null), by name, or as a client's player. */
  visit: (
    who: string | Client | null,
    path?: string,
    options?: BrowserContextOptions,
  ) => Promise<Page>;
  client: (name: string) => Promise<Client>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  complaints: async ({}, use) => {
    const complaints: string[] = [];
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  visit: async ({ browser, server, complaints }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (who, path = "/", options = {}) => {
      const [name, value] = typeof who === "string" ? ["name", who] : ["token", who?.token ?? null];
      const localStorage = who ? [{ name: `parlor.${name}`, value: JSON.stringify(value) }] : [];
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1280, height: 800 },
        reducedMotion: "reduce",
        storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
      context.on("request", (request) => {
        if (!request.url().startsWith(server.url)) complaints.push(`Fetched ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
  },

  client: async ({ server }, use) => {
    const clients: Client[] = [];
    await use(async (name) => {
      const client = new Client(server.tcpPort);
      clients.push(client);
      client.token = (await client.request({ type: "hello", name })).token;
      return client;
    });
    for (const client of clients) client.close();
  },
});

/** Chromium itself logs each connection or request that fails, and no page can prevent it. */
export function excuse(complaints: string[], expected: RegExp): void {
  complaints.splice(0, Infinity, ...complaints.filter((line) => !expected.test(line)));
}
