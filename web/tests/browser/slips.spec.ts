import type { Locator } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import { button, region } from "./support/page";
import { doubleClick, doubleEnter, doubleTap } from "./support/presses";
import { startWithWorkersPlaced } from "./support/santorini";

async function holdEnter(target: Locator): Promise<void> {
  const page = target.page();
  await target.focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

for (const [name, press] of Object.entries({ doubleClick, doubleTap, doubleEnter, holdEnter })) {
  test(`${name} presses a button once`, async ({ visit }) => {
    const page = await visit("Ada", "/", press === doubleTap ? PHONE : {});
    await press(button(page, "Sound"));
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  });
}

test("pressing again on a slow network makes one table and one bot", async ({ visit, client }) => {
  const ada = await client("Ada");
  const page = await visit(ada);
  await delayWebSocket(page, 300);
  await button(region(page, "Catan"), "Set up a table").click();
  // Two separate presses, both before the reply.
  await button(page, "Create table").evaluate((element: HTMLElement) => {
    element.click();
    element.click();
  });
  // The seats move when the page has taken one.
  await expect(button(page, "Stand up")).toBeVisible();
  await doubleClick(button(page, "Add bot").first());
  await expect(button(page, /^Remove/)).toHaveCount(1);
  await button(page, "Stand up").click();
  await expect(button(page, "Sit here")).toHaveCount(3);
  expect((await ada.request({ type: "list" })).tables).toHaveLength(1);
});

test("a dialog that appears by itself ignores presses at first", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const page = await visit(ada, await startWithWorkersPlaced(ada, grace, "none"));
  await expect(button(page, "Resign")).toBeVisible();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await grace.request({ type: "resign", table: grace.table });
  const close = button(page.getByRole("dialog"), "Close");
  // The ending opens on a timer. Small steps leave the dialog's own timer running.
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await close.isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await close.click({ force: true });
  await close.press("Enter");
  await expect(close).toBeVisible();
  await page.clock.resume();
  await close.click();
  await expect(close).toBeHidden();
});
