import type { Page } from "@playwright/test";
import { count, playerAt, RESOURCES, type View } from "../../src/games/catan/model";
import { ownHand } from "./support/catan";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, clickAndWait, prompt } from "./support/page";
import { checkSmallScreens, expectApart } from "./support/smallScreens";
import { centreOf, Game } from "./support/table";

async function expectHandover(page: Page, name: string): Promise<void> {
  await expect(prompt(page)).toHaveText(`Pass the screen to ${name}`);
  await expect(page.locator(".hand")).toBeHidden();
}

test("a counter-offer on one screen goes back to the player on turn", async ({ visit, client }) => {
  const ada = await client("Ada");
  const game = await Game.start({ game: "catan", clock: { turn_s: 600 } }, ada, ada);
  const start = await game.playCatan(
    ({ view, seat }) => seat === 0 && (view as View).phase === "main",
  );
  const held = ({ view }: typeof start, seat: number) =>
    RESOURCES.filter((name) => count(playerAt(view as View, seat)?.hand ?? {}, name) > 0);
  const [adas = "ore"] = held(start, 0);
  const [graces = "ore"] = held(await game.state(1), 1).filter((name) => name !== adas);
  await game.act(0, { do: "offer", give: { [adas]: 1 }, get: { [graces]: 2 } });
  await game.act(1, { do: "counter", offer: 1, give: { [graces]: 1 }, get: { [adas]: 1 } });

  const page = await visit(ada, game.path, PHONE);
  await expectHandover(page, "Ada");
  await expect(page.getByRole("timer")).toBeVisible();
  await checkAccessibility(page);
  await button(page, "Show Ada's cards").dblclick();
  await expect(ownHand(page)).toBeVisible();
  await button(page, "Cover Ada's cards").dblclick();
  await expectHandover(page, "Ada");
  await button(page, "Show Ada's cards").click();
  await clickAndWait(button(page, /^Accept/));
  await expect(ownHand(page)).toBeVisible();
  await clickAndWait(button(page, /^End .*turn/));
  await expectHandover(page, "Grace");
});

test("a timeout or a resignation uncovers no hand, and moves no button", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const game = await Game.start({ game: "catan", clock: { turn_s: 4 } }, ada, ada, ada);
  const page = await visit(ada, game.path);
  const before = await centreOf(button(page, "Show Grace's cards"));
  await button(page, "Resign").click();
  const resignAsGrace = await centreOf(button(page, "Resign as Grace"));
  const waitedFor = await prompt(page).innerText();
  await expect(prompt(page)).not.toHaveText(waitedFor);
  expect(await centreOf(button(page, "Show Grace's cards"))).toEqual(before);
  await page.mouse.click(...resignAsGrace);
  await expect(page.locator(".player", { hasText: "Grace" })).toContainText("Resigned");
  await expect(page.locator(".hand")).toBeHidden();
});

test("on a phone neither the controls nor a toast hide the board or the header", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const game = await Game.start({ game: "catan", undo: true }, ada, ada, ada);
  await game.playCatan(({ view, seat }) => seat === 1 && (view as View).phase === "main");
  const page = await visit(ada, game.path, PHONE);
  const [board, controls] = [page.locator(".board-area"), page.locator(".player-controls")];
  await expectHandover(page, "Grace");
  await expectApart(board, controls);
  await button(page, /^Undo/).dispatchEvent("click");
  await expectApart(page.locator(".toast"), page.locator(".header"));

  await page.setViewportSize({ width: 320, height: 568 });
  await expectApart(board, controls);
  await expect(board).toBeInViewport({ ratio: 1 });
  await button(page, "Show Grace's cards").click();
  const endTurn = button(page, "End Grace’s turn");
  await expect(endTurn).toBeInViewport({ ratio: 1 });
  await expectApart(page.locator(".board.island"), controls);
  await checkSmallScreens(page);
});
