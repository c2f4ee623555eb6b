import type { Page } from "@playwright/test";
import { ownHand } from "./support/catan";
import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { button, clickAndWait, log, prompt, region, sendChat } from "./support/page";

const spots = (page: Page) => page.locator(".spot");
const pieces = (page: Page) => page.locator(".placed");

async function placeByClick(page: Page, what: "settlement" | "road"): Promise<void> {
  await expect(prompt(page)).toContainText(what);
  await clickAndWait(spots(page).first());
}

test("an evening: undo, a phone, a pause, a kill, a latecomer and a ban", async ({
  server,
  visit,
  client,
  pageErrors,
}) => {
  const organiser = await client("Ada");
  // With this seed the order is Grace, the bot, Ada, and then back.
  const clock = { turn_s: 1800 };
  const table = await organiser.create({ game: "catan", seats: 3, undo: true, clock });
  await organiser.request({ type: "add_bot", table, seat: 2, level: "easy" });
  const path = `/t/${table}`;
  const host = await visit(organiser, path);
  await expect(button(host, "Stand up")).toBeVisible();
  organiser.close();
  const laptop = await visit("Grace", path);
  await expect(button(laptop, "Stand up")).toBeVisible();
  await button(host, "Start game").click();

  await test.step("a settlement is taken back", async () => {
    await placeByClick(laptop, "settlement");
    await expect(pieces(host)).toHaveCount(1);
    const misplaced = (await pieces(host).getAttribute("transform")) ?? "";
    await clickAndWait(button(laptop, "Undo"));
    await expect(pieces(host)).toHaveCount(0);
    await clickAndWait(spots(laptop).nth(20));
    await expect(pieces(host)).not.toHaveAttribute("transform", misplaced);
  });

  const phone = await test.step("Grace moves to her phone in mid-turn", async () => {
    await button(laptop, "Continue on another device").click();
    const link = laptop.getByLabel("Link for your other device", { exact: true });
    const phone = await visit(null, await link.inputValue(), PHONE);
    await expect(prompt(phone)).toHaveText("Place a road beside your settlement");
    await expect(button(laptop, "Play here")).toBeVisible();
    return phone;
  });

  await test.step("the host pauses, and the pause outlives a kill", async () => {
    await sendChat(host, "Dinner!");
    await button(host, "Host tools").click();
    await button(host, "Pause").click();
    await expect(prompt(phone)).toHaveText("Paused by Ada");
    await server.stop("SIGKILL");
    const offline = (page: Page) => expect(page.locator(".connection-error"));
    for (const page of [host, phone]) await offline(page).toBeVisible();
    await server.start();
    for (const page of [host, phone]) await offline(page).toBeHidden();
    await expect(phone.locator(".chat-line")).toHaveText([/^Ada Dinner!/]);
    await expect(prompt(phone)).toHaveText("Paused by Ada");
    await expect(spots(phone)).toHaveCount(0);
  });

  await test.step("play resumes on the phone", async () => {
    await button(phone, "Resume").tap();
    await expect(phone.getByRole("timer")).toHaveText(/^2\d:\d\d$/);
    await spots(phone).first().tap();
    await expect(phone.getByText("Tap again")).toBeVisible();
    await spots(phone).first().tap();
    await expect(prompt(host)).toHaveText(/^Place .*settlement/);
    await expect(pieces(host)).toHaveCount(4);
  });

  const latecomer = await test.step("a latecomer takes the bot's seat", async () => {
    const latecomer = await visit("Alan", path);
    await expect(region(latecomer, "Players")).toContainText("so you are watching");
    await button(host, "Host tools").click();
    await button(host, "Give a seat to Alan").click();
    await button(host, /^Easy bot/).click();
    await expect(region(latecomer, "Players")).toContainText("gave you the seat of Easy bot");
    await button(host, "Close").click();
    for (const page of [host, host, latecomer]) {
      await placeByClick(page, "settlement");
      await placeByClick(page, "road");
    }
    await expect(ownHand(latecomer)).toHaveAccessibleName(/\d/);
    return latecomer;
  });

  await test.step("a banned watcher cannot come back", async () => {
    const pest = await visit("Pest", path);
    await sendChat(pest, "boo");
    await button(host, "Ban Pest").click();
    await button(host, "Ban").click();
    const banned = pest.getByRole("heading", { name: "You are banned from this table" });
    await expect(banned).toBeVisible();
    for (const address of [path, `${path}?watch`]) {
      await pest.goto(address);
      await expect(banned).toBeVisible();
    }
  });

  await latecomer.reload();
  await expect(latecomer.locator(".chat-line")).toHaveText([/^Ada Dinner!/]);
  await expect(log(latecomer).locator("p", { hasNotText: /road|got/ })).toHaveText([
    "Grace took a move back",
    "Grace built a settlement",
    "Ada paused the game",
    "Grace resumed the game",
    "Easy bot built a settlement",
    "Alan took over the seat of Easy bot",
    "Ada built a settlement",
    "Ada built a settlement",
    "Alan built a settlement",
  ]);
  ignoreErrors(pageErrors, /WebSocket connection/);
});
