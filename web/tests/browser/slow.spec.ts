import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { button, prompt, region, sendChat } from "./support/page";
import { checkSmallScreens } from "./support/smallScreens";
import { Game, PLAIN_SANTORINI } from "./support/table";

test("a slow game counts in days, misses nobody, and keeps its chat", async ({
  server,
  visit,
  client,
  pageErrors,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const settings = { ...PLAIN_SANTORINI, undo: true, clock: { turn_s: 3 * 86_400 } };
  const game = await Game.start(settings, ada, grace);
  await grace.request({ type: "chat", table: game.table, text: "See you" });
  await grace.request({ type: "unwatch", table: game.table });
  const page = await visit(ada, game.path, PHONE);
  await expect(page.getByRole("timer")).toHaveText("2 d 23 h");
  await expect(region(page, "Players")).not.toContainText(/away|bot/i);
  await checkSmallScreens(page);
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText("You have 3 days for each turn");
  await button(page, "Cancel").click();
  await sendChat(page, "Soon");
  await expect(page.locator(".chat-line")).toHaveText(["Grace See you", "Ada Soon"]);

  await server.stop();
  await expect(page.locator(".spot")).toHaveCount(0);
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await server.start();
  await expect(prompt(page)).toContainText("worker");
  await expect(page.locator(".chat-line")).toHaveText([
    /^Grace See you \w{3} \d/,
    /^Ada Soon \w{3}/,
  ]);
  ignoreErrors(pageErrors, /WebSocket connection/);
});
