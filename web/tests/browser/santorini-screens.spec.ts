import type { Page } from "@playwright/test";
import type { SantoriniSetup } from "../../src/protocol/types";
import { expect, PHONE, test } from "./support/fixtures";
import { checkSmallScreens } from "./support/smallScreens";
import { button, checkAccessibility, clickAndWait, log, prompt, spot } from "./support/page";
import { move, playTurns, startGame, startWithWorkersPlaced, WON_GAMES } from "./support/santorini";
import type { Players } from "./support/santorini";

const ENDINGS = [
  { reason: "no_moves", sentence: "Grace had no move left.", detail: "Could not move and build" },
  {
    reason: "drop",
    sentence: "Ada moved down two levels or more, which wins for Pan.",
    detail: "Leapt from level 2 on B1 to level 0 on B2",
  },
] as const;

for (const { reason, sentence, detail } of ENDINGS) {
  test(`every viewer is told of an ending by ${reason}`, async ({ visit, client }) => {
    const { gods, turns } = WON_GAMES[reason];
    async function expectEnding(page: Page, name: string) {
      const dialog = page.getByRole("dialog", { name });
      await expect(dialog).toContainText(sentence);
      await expect(dialog).toContainText(detail);
      await expect(dialog).not.toContainText("Highest worker");
      await expect(log(page)).toContainText(sentence);
    }
    const [ada, grace] = [await client("Ada"), await client("Grace")];
    const table = await startGame([ada, grace], gods);
    await playTurns([ada, grace], turns.slice(0, -1));
    const [loser, spectator] = [await visit(grace, table), await visit("Sam", table)];
    for (const page of [loser, spectator]) await expect(prompt(page)).toHaveText("Ada is moving");
    await playTurns([ada, grace], turns.slice(-1));
    await expectEnding(loser, "Ada wins");
    await expectEnding(spectator, "Ada wins");
    const winnerWhoWasAway = await visit(ada, table);
    await expectEnding(winnerWhoWasAway, "You win!");

    const both: Players = [ada, ada];
    const sharedTable = await startGame(both, gods);
    await playTurns(both, turns);
    await winnerWhoWasAway.goto(sharedTable);
    await expectEnding(winnerWhoWasAway, "Ada wins");
  });
}

test("a shared screen names the player, and a phone starts at the prompt", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const page = await visit(ada, await startGame([ada, ada], "choose"), PHONE);
  await expect(prompt(page)).toHaveText("Ada: choose your god");
  await checkSmallScreens(page);
  await clickAndWait(button(page, /^Prometheus.*Take for Ada$/));
  await expect(prompt(page)).toHaveText("Grace: choose your god");
  await expect(prompt(page)).toBeInViewport({ ratio: 1 });
  await clickAndWait(button(page, /^No god.*Take for Grace$/));
  await expect(prompt(page)).toHaveText("Ada: place your first worker");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const at of ["B2", "D2", "C3", "E5"])
    await clickAndWait(spot(page, `Place a worker on ${at}`));
  await button(page, "Ada: Build first").tap();
  await expect(prompt(page)).toHaveText("Ada: build first. You then move, but not up");
  await checkSmallScreens(page);
  await checkAccessibility(page);
  await button(page, "Cancel").tap();
  await move(page, "B2", "A1", "A2");
  await expect(prompt(page)).toHaveText("Grace: pick a worker to move");
});

test("a half-made pick is taken back by mouse and by keyboard", async ({ visit, client }) => {
  const ada = await client("Ada");
  const table = await startWithWorkersPlaced(ada, await client("Grace"), ["hermes", "none"]);
  const page = await visit(ada, table);
  const start = "Pick a worker, or walk both";
  await spot(page, "Select the worker on B2").click();
  await button(page, "Cancel").click();
  await expect(prompt(page)).toHaveText(start);

  await button(page, "Walk both").click();
  await spot(page, "One worker ends on A5").click();
  await spot(page, "Cancel the walk to A5").click();
  await spot(page, "One worker ends on A4").click();
  await expect(prompt(page)).toHaveText("Pick where the other worker ends");
  await page.keyboard.press("Escape");
  await expect(prompt(page)).toHaveText("Pick where one worker ends. It may stay");
  await page.keyboard.press("Escape");
  await expect(prompt(page)).toHaveText(start);
  await expect(page.locator(".spot:focus")).toHaveCount(1);
  await expect(log(page).locator("p").last()).toHaveText("Grace placed a worker on E5");
});

test("the rules have a picture, and every god as the server words it", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const page = await visit(
    "Sam",
    await startGame([ada, await client("Grace")], "choose", { deck: "all" }),
  );
  await button(page, "Rules").click();
  await expect(page.getByRole("img", { name: /^A worker climbs/ })).toBeVisible();
  const gods = (ada.setup as SantoriniSetup).cards.filter(({ god }) => god !== "none");
  expect(gods).toHaveLength(30);
  await expect(page.getByRole("list", { name: / gods$/ }).getByRole("listitem")).toHaveText(
    gods.map(({ name, power }) => `${name} ${power}`),
  );
  await checkAccessibility(page);
  await checkSmallScreens(page);
});
