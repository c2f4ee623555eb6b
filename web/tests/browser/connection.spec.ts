import type { Page, WebSocketRoute } from "@playwright/test";
import type { Reply } from "../../src/protocol/types";
import { expect, ignoreErrors, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import { button, checkAccessibility, link, log, region, spot } from "./support/page";
import { startWithWorkersPlaced } from "./support/santorini";

async function rename(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** A tab sees its own writes at once, and the others see them later. */
function delayLocalStorage(): void {
  const own = new Map<string, string>();
  Storage.prototype.getItem = (key) => own.get(key) ?? (localStorage[key] as string | null) ?? null;
  Storage.prototype.setItem = (key, value) => {
    own.set(key, value);
    setTimeout(() => {
      localStorage[key] = value;
      own.delete(key);
    }, 300);
  };
}

test("a move after a silent drop shows within three seconds, and the page recovers", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const page = await visit(ada, await startWithWorkersPlaced(ada, await client("Grace"), "none"));
  await page.clock.install();
  const network = await delayWebSocket(page, 0);
  await spot(page, "Select the worker on B2").click();
  await expect(spot(page, "Move to A1")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  network.dropSilently();
  await spot(page, "Move to A1").dispatchEvent("click");
  await page.clock.runFor(2900);
  await expect(page.getByText("The server is not answering")).toBeVisible();

  network.restore();
  await page.clock.runFor(5500);
  await page.clock.resume();
  await expect(page.locator(".connection-slow, .connection-error")).toHaveCount(0);
  const select = spot(page, "Select the worker on B2");
  await expect(select.or(spot(page, "Move to A1")).first()).toBeVisible();
  if (await select.isVisible()) await select.click();
  await spot(page, "Move to A1").click();
  await expect(log(page)).toContainText("A1");
});

for (const late of [false, true]) {
  test(`two first tabs are one player${late ? ", if storage reaches the other late" : ""}`, async ({
    visit,
  }) => {
    const first = await visit(null, "about:blank");
    const context = first.context();
    if (late) await context.addInitScript(delayLocalStorage);
    // The server's answers are held until both tabs have connected.
    let connected = 0;
    let release: () => void;
    const bothConnected = new Promise<void>((resolve) => (release = resolve));
    const players = new Set<string>();
    await context.routeWebSocket("**/ws", (socket) => {
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(text.toString()) as Reply;
        if (message.type === "welcome") players.add(message.player);
        void bothConnected.then(() => socket.send(text));
      });
      if (++connected === 2) setTimeout(release, 300);
    });
    const second = await context.newPage();
    await Promise.all([first.goto("/"), second.goto("/")]);
    await button(first, "Play a bot now").click();
    await expect(first.locator(".god-picker")).toBeVisible();
    await link(second, "History").click();
    await link(second, "Play").click();
    await expect(region(second, "Your tables")).toContainText("Santorini");
    await first.reload();
    await expect(button(first, "Resign")).toBeVisible();
    expect(players.size).toBe(1);
  });
}

test("a server on the wrong database does not cost the player", async ({
  visit,
  server,
  client,
  pageErrors,
}) => {
  const ada = await client("Ada");
  await startWithWorkersPlaced(ada, await client("Grace"), "none");
  const page = await visit(ada);
  await expect(region(page, "Your tables")).toBeVisible();
  await server.stop("SIGTERM");
  server.swapDatabase();
  await server.start();
  await expect(page.getByText("The server no longer knows this browser as Ada")).toBeVisible();
  await expect(region(page, "Your tables")).toBeHidden();
  await checkAccessibility(page);
  await button(page, "Play as a new player").click();
  await button(page, "Play a bot now").click();
  await expect(page.locator(".player").first()).toContainText("Ada");

  await server.stop("SIGTERM");
  server.swapDatabase();
  await server.start();
  await page.goto("/");
  await expect(region(page, "Your tables")).toContainText("Grace");
  ignoreErrors(pageErrors, /WebSocket connection/);
});

test("a table's page comes back by itself with the right database", async ({
  visit,
  server,
  client,
  pageErrors,
}) => {
  const restartOnOtherDatabase = async () => {
    await server.stop();
    server.swapDatabase();
    await server.start();
  };
  const ada = await client("Ada");
  const page = await visit(ada, await startWithWorkersPlaced(ada, await client("Grace"), "none"));
  const worker = spot(page, "Select the worker on B2");
  await expect(worker).toBeVisible();
  for (const asNewPlayer of [false, true]) {
    await restartOnOtherDatabase();
    await expect(page.getByRole("heading", { name: "You are signed out" })).toBeVisible();
    if (asNewPlayer) {
      await button(page, "Play as a new player").click();
      await expect(
        page.getByRole("heading", { name: "This table cannot be opened" }),
      ).toBeVisible();
    }
    await restartOnOtherDatabase();
    await expect(worker).toBeVisible();
  }
  ignoreErrors(pageErrors, /WebSocket connection/);
});

test("a rename made offline is undone", async ({ visit, server, pageErrors }) => {
  const page = await visit("Ada", "/history");
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await link(page, "Play").click();
  await server.stop();
  await rename(page, "Lovelace");
  await expect(page.getByText("Your name was not changed")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await page.close();
  ignoreErrors(pageErrors, /WebSocket connection/);
});

test("a blank name is refused with its reason", async ({ visit }) => {
  const page = await visit("Ada");
  await rename(page, "  ");
  await expect(page.getByRole("alert")).toContainText("at least one visible character");
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
});

test("a quick match made while the page hears nothing is opened on its return", async ({
  visit,
  client,
}) => {
  const page = await visit("Ada", "about:blank");
  // The first connection carries nothing to the page once its `quick` has been answered.
  let goDeaf!: (socket: WebSocketRoute) => void;
  const deaf = new Promise<WebSocketRoute>((resolve) => (goDeaf = resolve));
  let queued = false;
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    if (queued) return;
    const parse = (text: string | Buffer) => JSON.parse(String(text)) as Record<string, unknown>;
    let quickId: unknown = null;
    socket.onMessage((text) => {
      if (parse(text).type === "quick") quickId = parse(text).id;
      server.send(text);
    });
    server.onMessage((text) => {
      if (!queued) socket.send(text);
      queued ||= parse(text).id === quickId;
      if (queued) goDeaf(socket);
    });
  });
  await page.goto("/");
  await button(region(page, "Santorini"), "Quick match").click();
  const socket = await deaf;
  const grace = await client("Grace");
  await grace.request({ type: "quick", game: "santorini" });
  const { table } = await grace.stateFrom(0);
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await socket.close();
  await expect(page).toHaveURL(`/t/${table}`);
  await expect(button(page, "Resign")).toBeVisible();
});
