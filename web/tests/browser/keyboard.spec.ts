import type { Locator } from "@playwright/test";
import { playUntil } from "./support/catan";
import { expect, test } from "./support/fixtures";
import { button, log, prompt, spot, waitForReply, waitForTurn } from "./support/page";
import { pauseBetweenPresses } from "./support/presses";

const MAX_TABS = 120;

async function tabToAndPress(target: Locator): Promise<void> {
  const { keyboard } = target.page();
  await expect(target).toBeEnabled();
  await pauseBetweenPresses(target.page());
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      return keyboard.press("Enter");
    }
    await keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target.toString()}`);
}

test("Santorini by keyboard alone, from the lobby to the end", async ({ visit }) => {
  const page = await visit("Ada");
  await tabToAndPress(button(page, "Play a bot now"));
  await tabToAndPress(button(page, /^No god/));
  await expect(spot(page, "Place a worker on A1")).toBeFocused();
  await waitForReply(page);
  for (const key of ["ArrowUp", "ArrowRight", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(log(page)).toContainText("Ada placed a worker on B3");

  // The focus always waits on a lit square. After a worker is picked, its moves come before it.
  await waitForReply(page);
  while (await waitForTurn(page)) {
    await expect(page.locator(".spot:focus")).toHaveCount(1);
    await page.keyboard.press("Enter");
    await Promise.all([waitForReply(page), pauseBetweenPresses(page)]);
  }
  await expect(page).toHaveTitle(/win/);
});

test("a Catan turn by keyboard alone, with a dialog", async ({ visit, client }) => {
  const { player } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ view, me }) =>
      view.phase === "main" && (me.hand?.wood ?? 0) >= 4 && (me.hand?.brick ?? 0) === 0,
  );
  const page = await visit(player, `/t/${player.table}`);
  await tabToAndPress(button(page, "Trade"));
  await page.keyboard.press("ArrowRight");
  await tabToAndPress(button(page, "Give wood"));
  await tabToAndPress(button(page, "Get brick"));
  await tabToAndPress(button(page, "Trade with the bank"));
  await expect(page.getByRole("img", { name: /^Your hand: 1 brick/ })).toBeVisible();
  await expect(button(page, "Trade")).toBeFocused();
  await waitForReply(page);
  await tabToAndPress(button(page, "End turn"));
  await expect(prompt(page)).toContainText("is about to roll");
});
