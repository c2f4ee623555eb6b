import { expect, test } from "./support/fixtures";
import { button, checkAccessibility, link, region, sendChat } from "./support/page";
import { startWithWorkersPlaced } from "./support/santorini";

test("the room says what happens to absent players, and a rename reaches seat and chat", async ({
  visit,
}) => {
  const page = await visit("Ada");
  await button(region(page, "Santorini"), "Set up a table").click();
  await page.getByText("More options").click();
  await page.getByRole("switch", { name: /^Wait for absent players/ }).check();
  await button(page, "Create table").click();
  await expect(region(page, "Seats")).toContainText("The game waits for a player who is away");
  await page.getByLabel("Your name").fill("Lovelace");
  await page.keyboard.press("Enter");
  await expect(region(page, "Seats")).toContainText("Lovelace");
  await sendChat(page, "hello");
  await expect(page.locator(".chat-line")).toHaveText("Lovelace hello");
});

test("the invitation outlives standing up and going to the lobby", async ({ visit, client }) => {
  const page = await visit("Ada");
  await button(region(page, "Santorini"), "Set up a table").click();
  await button(page, "Create table").click();
  await button(page, "Stand up").click();
  await expect(button(page, "Sit here")).toHaveCount(2);
  const table = new URL(page.url()).pathname.split("/").at(-1) ?? "";
  await link(page, "Parlor lobby").click();
  // The reply to this comes after the server has heard that the page left the table.
  await link(page, "History").click();
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await (await client("Grace")).join(table);
  await page.goto(`/t/${table}`);
  await expect(region(page, "Seats")).toContainText("Grace");
  await expect(button(page, "Start game")).toBeEnabled();
});

test("an acting host is not offered what only the owner may do", async ({ visit, client }) => {
  const ada = await client("Ada");
  const table = await ada.create({ game: "catan" });
  await ada.join(table);
  await ada.request({ type: "add_bot", table, level: "easy" });
  const page = await visit("Grace", `/t/${table}`);
  await expect(button(page, "Stand up")).toBeVisible();
  await ada.request({ type: "unwatch", table });
  await expect(page.getByText("You host until the table’s owner is back")).toBeVisible();
  await expect(page.locator(".seat-list li", { hasText: "Ada" })).toContainText("Owner");
  await expect(button(page, /^Remove/)).toHaveAccessibleName("Remove Easy bot");
  await expect(button(page, /^(Call off|Settings)$/)).toHaveCount(0);
  await ada.join(table);
  await expect(page.getByText("The host will start the game")).toBeVisible();
});

test("a rematch shows its kept seats, and waits for them", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  await startWithWorkersPlaced(ada, grace, "none");
  await grace.request({ type: "resign", table: grace.table });
  const { table } = await ada.request({ type: "rematch", table: ada.table, sit: true });
  const page = await visit(grace, `/t/${table ?? ""}?watch`);
  await expect(page.locator(".seat-list li", { hasText: "Grace" })).toContainText("Seat kept");
  await expect(page.getByText("The game starts when Grace has accepted")).toBeVisible();
  await checkAccessibility(page);
  await button(page, "Accept rematch").click();
  await expect(button(page, "Resign")).toBeVisible();
});
