import type { Page } from "@playwright/test";
import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, region } from "./support/page";
import { checkSmallScreens } from "./support/smallScreens";
import { ending, Game, PLAIN_SANTORINI } from "./support/table";

const DAY_S = 86_400;
const SLOW = { ...PLAIN_SANTORINI, clock: { turn_s: 3 * DAY_S } };

test("your tables are live and yours first, by the server's clock", async ({
  visit,
  client,
  server,
  pageErrors,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const older = await Game.start(SLOW, ada, grace);
  await older.playSantorini("A1 A2");
  const newer = await Game.start(SLOW, ada, grace);
  await newer.playSantorini("A1 A2");

  const page = await visit(ada, "about:blank");
  await page.clock.install({ time: Date.now() + 2 * DAY_S * 1000 });
  await page.goto("/");
  const rows = region(page, "Your tables").locator(".table-row");
  const firstLink = link(rows, "Return").first();
  await expect(rows).toHaveText([/Waiting for Grace/, /Waiting for Grace/]);
  await expect(rows.getByRole("timer").first()).toHaveText(/^(2 d 23|3 d 0) h left$/);
  await expect(page).toHaveTitle(/^Board games/);

  await firstLink.hover();
  for (const at of ["E1", "E2"]) await older.act(1, { do: "place", at });
  await expect(rows).toHaveText([/Waiting for Grace/, /Your turn/]);
  await expect(firstLink).toHaveAttribute("href", newer.path);
  await page.mouse.move(0, 0);
  await expect(firstLink).toHaveAttribute("href", older.path);
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "/icon-turn.svg");
  await ada.request({ type: "pause", table: newer.table });
  await expect(rows).toHaveText([/Your turn/, /Paused by Ada/]);
  await checkAccessibility(page);
  await checkSmallScreens(page);

  await link(page, "Leaderboard").click();
  await server.stop();
  await server.start();
  await expect(page).toHaveTitle(/^\(1\) Your turn · Leaderboard/);
  const back = await client("Grace");
  await back.request({ type: "hello", token: grace.token });
  await back.join(older.table);
  await back.request({ type: "resign", table: older.table });
  await expect(page).toHaveTitle(/^Leaderboard/);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "/icon.svg");
  ignoreErrors(pageErrors, /WebSocket connection/);
});

/** Runs in the page. Keeps the notifications, which a test can neither see nor click. */
function keepNotifications(): void {
  const made: Notification[] = [];
  class Kept extends Notification {
    constructor(title: string, options?: NotificationOptions) {
      super(title, options);
      made.push(this);
    }
  }
  Object.assign(window, { Notification: Kept, made });
}

/** The tables of which these tabs have notified. */
async function notified(...tabs: Page[]): Promise<string[]> {
  const tags = tabs.map((tab) => tab.evaluate<string[]>("made.map(({ tag }) => tag)"));
  return (await Promise.all(tags)).flat().filter(Boolean);
}

test("a turn makes one notification for all tabs, and none at the table", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const games = [];
  for (let made = 0; made < 2; made++) {
    const game = await Game.start(SLOW, ada, grace);
    await game.playSantorini("A1 A2 E1");
    games.push(game);
  }
  const [watched, other] = games as [Game, Game];
  const lobby = await visit(ada, "about:blank", { permissions: ["notifications"] });
  await lobby.context().addInitScript(keepNotifications);
  await lobby.goto("/");
  await button(lobby, "Notify me").click();
  await expect(button(lobby, "Notifications on")).toHaveAttribute("aria-pressed", "true");
  const atTable = await lobby.context().newPage();
  await atTable.goto(watched.path);
  await expect(atTable).toHaveTitle(/^Waiting for Grace/);

  for (const game of games) await game.act(1, { do: "place", at: "E2" });
  await expect(lobby).toHaveTitle(/^\(2\)/);
  await expect(atTable).toHaveTitle(/^\(1\) ● Your turn/);
  await expect.poll(() => notified(lobby, atTable)).toEqual([other.table]);

  const tab = (await notified(lobby)).length > 0 ? lobby : atTable;
  await tab.evaluate("made.at(-1).dispatchEvent(new Event('click'))");
  await expect(tab).toHaveURL(other.path);
  await expect(tab).toHaveTitle(/● Your turn/);
  expect(await notified(lobby, atTable)).toEqual([other.table]);
});

test("a slow table tells of its start and its end, and its rematch waits", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const table = await ada.create(SLOW);
  await ada.join(table);
  const page = await visit(ada, "about:blank", { ...PHONE, permissions: ["notifications"] });
  await page.addInitScript(keepNotifications);
  await page.goto("/");
  await button(page, "Notify me").click();
  await expect(button(page, "Notifications on")).toBeVisible();
  const rows = region(page, "Your tables").locator(".table-row");
  const titles = () => page.evaluate<string[]>("made.map(({ title }) => title)");
  await grace.join(table);
  await expect(rows).toHaveText([/Ready to start/]);
  await expect(page).toHaveTitle(/^\(1\)/);
  await expect.poll(titles).toContain("Santorini is ready to start");

  await ada.start();
  await ada.request({ type: "resign", table });
  await expect(rows).toHaveText([/Game over: Grace wins/]);
  await expect.poll(titles).toContain("Santorini · Game over: Grace wins");
  await checkSmallScreens(page);
  await link(rows, "See result").click();
  await button(ending(page, "Grace wins"), "Rematch").click();
  await expect(ending(page, "Grace wins")).toContainText("The offer stays if you leave");
  await link(ending(page, "Grace wins"), "Lobby").click();
  await expect(rows).toHaveText([/Rematch offered/]);

  await page.goto("about:blank");
  const rematch = await grace.request({ type: "rematch", table, sit: true });
  await grace.request({ type: "resign", table: rematch.table ?? "" });
  await page.goto("/");
  await expect(rows).toHaveText([/Game over: You win!/]);
  await button(rows, "Dismiss").click();
  await expect(rows).toHaveCount(0);
});

test("slow and locked tables read as such, and a locked one cannot be joined", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const table = await ada.create(SLOW);
  const page = await visit("Visitor");
  const row = region(page, "Open tables").locator(".table-row");
  await expect(row).toContainText("Slow game");
  await expect(link(row, "Join")).toBeVisible();
  await ada.request({ type: "configure", table, locked: true });
  await expect(row).toContainText("Locked");
  await expect(row.getByRole("link")).toHaveCount(0);
});

test("a tap on a row that has only just taken another's place is ignored", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  await ada.create(PLAIN_SANTORINI);
  const page = await visit("Visitor", "about:blank", PHONE);
  await page.clock.install();
  await page.goto("/");
  await expect(link(page, "Join")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  const newer = await ada.create({ game: "catan" });
  await expect(link(page, "Join")).toHaveCount(2);
  await link(page, "Join").first().tap();
  await expect(page).toHaveURL("/");
  await page.clock.runFor(600);
  // Further than two taps of one finger land apart, so that this is no repeated press.
  await page.evaluate(() => scrollBy(0, -40));
  await link(page, "Join").first().tap();
  await expect(page).toHaveURL(`/t/${newer}`);
});
