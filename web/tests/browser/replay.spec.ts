import type { Page } from "@playwright/test";
import type { View } from "../../src/games/santorini/model";
import { expect, test } from "./support/fixtures";
import { button, checkAccessibility, log, region } from "./support/page";
import { playTurns, startGame, startWithWorkersPlaced, WON_GAMES } from "./support/santorini";
import { checkSmallScreens } from "./support/smallScreens";

function result(page: Page) {
  return page.locator(".replay-result");
}

async function expectResultOnlyAtEnd(page: Page, text: RegExp): Promise<void> {
  await expect(region(page, "Players")).toContainText("is to play");
  await expect(result(page)).toBeEmpty();
  await button(page, "Last move").click();
  await expect(result(page)).toHaveText(text);
  await expect(region(page, "Players")).not.toContainText("is to play");
}

test("a replay's address follows the move, and its end has the result", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  await startGame([ada, grace], WON_GAMES.no_moves.gods);
  await playTurns([ada, grace], WON_GAMES.no_moves.turns);
  const page = await visit("Sam", `/replay/${ada.table}?at=2`);
  const entries = await page.evaluate(() => history.length);
  await button(page, "Next move").dblclick();
  await expect(page).toHaveURL(/\?at=4$/);
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/\?at=3$/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("3");
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await expectResultOnlyAtEnd(page, /Ada wins\. Grace had no move left\./);
  await checkAccessibility(page);
  await checkSmallScreens(page);
});

test("a resigned game's replay ends with the resignation", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const table = await ada.create({ game: "catan", seats: 2 });
  for (const player of [ada, grace]) await player.join(table);
  await ada.start();
  const [action] = (await ada.stateFrom(0)).legal;
  await ada.request({ type: "act", table, action });
  await ada.request({ type: "resign", table });
  const page = await visit("Sam", `/replay/${table}`);
  await expect(log(page)).not.toContainText("resigned");
  await expectResultOnlyAtEnd(page, /Grace wins\. Ada resigned/);
  await expect(log(page).getByText("Ada resigned", { exact: true })).toBeVisible();
  await expect(page.locator(".player", { hasText: "Winner" })).toContainText("Grace");
  await checkSmallScreens(page);
});

test("a called-off game's replay ends with no winner", async ({ visit, client }) => {
  const ada = await client("Ada");
  await startWithWorkersPlaced(ada, ada, "none");
  await ada.request({ type: "abort", table: ada.table });
  const page = await visit("Sam", `/replay/${ada.table}`);
  await expectResultOnlyAtEnd(page, /Game called off\. \w/);
  await expect(region(page, "Players")).not.toContainText("Winner");
});

test("a replay shows a timeout, and the moves made for the player, in place", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const table = await ada.create({
    game: "santorini",
    options: { gods: "none" },
    clock: { turn_s: 5 },
  });
  for (const player of [ada, grace]) await player.join(table);
  await ada.start();
  await playTurns([ada, grace], ["A1 A2"]);
  for (let state = await ada.stateFrom(0); (state.view as View).step === "place";) {
    state = await ada.stateFrom(state.seq + 1);
  }
  await ada.request({ type: "resign", table });
  const page = await visit("Sam", `/replay/${table}?at=1`);
  await expect(log(page)).toContainText("Ada placed a worker on A1");
  await expect(log(page)).not.toContainText("ran out of time");
  await button(page, "Last move").click();
  await expect(log(page).locator("p")).toHaveText([
    "Ada placed a worker on A1",
    "Ada placed a worker on A2",
    "Grace ran out of time",
    /^Grace placed a worker on \w\d by the clock$/,
    /^Grace placed a worker on \w\d by the clock$/,
    "Ada resigned",
    /^Grace wins/,
  ]);
});
