// The pushes of a failover to a lagging standby are put in between a page and a real server.
import type { Page } from "@playwright/test";
import type { Push } from "../../src/protocol/types";
import { expect, test } from "./support/fixtures";
import { log, prompt } from "./support/page";
import { place } from "./support/santorini";
import { Game, PLAIN_SANTORINI } from "./support/table";

const TOLD = "The server lost the last changes at this table. It goes on from here.";

/** Reloads the page. What the server sends then reaches it as `rewrite` returns it. */
async function intercept(page: Page, rewrite = (push: Push): Push[] => [push]) {
  const received: Push[] = [];
  let send: (push: Push) => void = () => undefined;
  await page.routeWebSocket("**/ws", (browser) => {
    send = (push) => browser.send(JSON.stringify(push));
    browser.connectToServer().onMessage((message) => {
      const push = JSON.parse(String(message)) as Push;
      received.push(push);
      rewrite(push).forEach(send);
    });
  });
  await page.reload();
  await expect(prompt(page)).toContainText("worker");
  return { received, send: (...pushes: Push[]) => pushes.forEach(send) };
}

test("a lost move is told, and the game goes on from before it", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start({ ...PLAIN_SANTORINI, undo: true }, ada, grace);
  const page = await visit(ada, game.path);
  // An undo takes the server's game back, and is shown as a loss.
  let table: Push | undefined;
  await intercept(page, (push) => {
    if (push.type === "table") table = push;
    if (!table || push.type !== "state" || push.notes?.at(-1)?.note !== "undone") return [push];
    const notes = [{ note: "rolled_back" as const, seat: null, at: 1 }];
    return [{ type: "rolled_back", table: game.table }, table, { ...push, notes }];
  });
  await place(page, "B2", "D2");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("alert")).toHaveText(TOLD);
  await place(page, "A1");
  await expect(log(page).locator("p")).toHaveText([
    /on B2/,
    "The server lost some moves, and play goes on from here",
    /on A1/,
  ]);
});

test("a lost ending closes its dialog, and a lost table says so", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  const page = await visit(ada, game.path);
  const { received, send } = await intercept(page);
  const stored = received.filter(({ type }) => type === "table" || type === "state");
  await game.resign(1);
  await expect(page.getByRole("dialog")).toBeVisible();

  send({ type: "rolled_back", table: game.table }, ...stored);
  await expect(page.getByRole("alert")).toHaveText(TOLD);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(prompt(page)).toContainText("worker");

  send({ type: "removed", table: game.table, seat: 0 }, { type: "table_gone", table: game.table });
  await expect(page.getByRole("heading", { name: "This table is gone" })).toBeVisible();
});
