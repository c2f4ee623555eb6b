// Presses that a player did not mean, and purchases that would waste cards.
import type { Page } from "@playwright/test";
import { count, RESOURCES } from "../../src/games/catan/model";
import { cardBuyingStrategy, playUntil, positionOf } from "./support/catan";
import { expect, PHONE, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import { button, log, prompt, spot, waitForReply } from "./support/page";
import { doubleClick, doubleEnter, doubleTap, pauseBetweenPresses } from "./support/presses";

/** Waits until a second action, had one been sent, would have been answered too. */
async function settle(page: Page): Promise<void> {
  await pauseBetweenPresses(page);
  await waitForReply(page);
}

test("a double click or a repeated Enter buys one card", async ({ visit, client }) => {
  const saving: typeof cardBuyingStrategy = (player) => (state) => {
    const legal = positionOf(state).legal.filter(
      (one) => one.do !== "buy_card" && one.do !== "trade_bank",
    );
    return cardBuyingStrategy(player)({ ...state, legal });
  };
  const { player, view } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ view, me }) =>
      view.phase === "main" &&
      (["wool", "grain", "ore"] as const).every((name) => count(me.hand, name) >= 3),
    saving,
  );
  const page = await visit(player, `/t/${player.table}`);
  await delayWebSocket(page);
  for (const [before, press] of [doubleClick, doubleEnter].entries()) {
    await press(button(page, /^Buy card/));
    await settle(page);
    const deck = page.getByRole("group", { name: "Bank" }).getByRole("img").last();
    await expect(deck).toHaveAccessibleName(`${view.deck - before - 1} development cards`);
  }
});

test("a double click places a settlement, and no road beside it", async ({ visit, client }) => {
  const { player } = await playUntil([await client("Ada"), await client("Grace")], () => true);
  const page = await visit(player, `/t/${player.table}`);
  await delayWebSocket(page);
  // Just below the corner, where the spot of a road comes to lie.
  const corner = await spot(page, "Build settlement 20,").boundingBox();
  if (!corner) throw new Error("the corner is not visible");
  await page.mouse.click(corner.x + corner.width * 0.5, corner.y + corner.height * 0.8);
  await expect(prompt(page)).toContainText("Place a road");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settle(page);
  await expect(page.locator(".placed")).toHaveCount(1);
});

test("a second tap on Roll dice, however late, does not end the turn", async ({
  visit,
  client,
}) => {
  const { player } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ view }) => view.phase === "roll",
  );
  const page = await visit(player, `/t/${player.table}`, PHONE);
  await delayWebSocket(page);
  const roll = button(page, "Roll dice");
  const place = await roll.boundingBox();
  await doubleTap(roll);
  await settle(page);
  await expect(log(page)).toContainText("rolled");
  expect(await roll.boundingBox()).toEqual(place);
  await roll.tap({ force: true });
  await expect(page.locator(".toast")).toHaveText("You have rolled in this turn.");
  await expect(prompt(page)).toHaveText("Build, trade or end your turn");
});

test("the bank does not take a resource for itself", async ({ visit, client }) => {
  const { player, me } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ legal }) => legal.some((action) => action.do === "trade_bank"),
  );
  const resource = RESOURCES.find((name) => count(me.hand, name) >= count(me.rates, name)) ?? "";
  const page = await visit(player, `/t/${player.table}`);
  await button(page, "Trade").click();
  await page.getByLabel("Bank and harbours").check();
  await button(page, `Get ${resource}`).click();
  await button(page, `Give ${resource}`).click();
  await expect(button(page, `Get ${resource}`)).toHaveAccessibleDescription(/on both sides/);
  await expect(button(page, "Trade with the bank")).toBeDisabled();
});

test("Road Building warns when it would build nothing", async ({ visit, client }) => {
  // Whoever holds the card spends everything on roads.
  const paving: typeof cardBuyingStrategy = (player) => (state) => {
    const { legal, me } = positionOf(state);
    const towardsRoad = legal.find(
      (one) =>
        one.do === "trade_bank" &&
        !["brick", "wood"].includes(one.give) &&
        ["brick", "wood"].includes(one.get) &&
        count(me.hand, one.get) === 0,
    );
    const step = legal.find((one) => one.do === "build_road") ?? towardsRoad;
    const holdsCard = me.cards?.held.includes("road_building") ?? false;
    return holdsCard && step ? step : cardBuyingStrategy(player)(state);
  };
  const { player } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ me }) => me.pieces_left.roads === 0 && !!me.cards?.playable.includes("road_building"),
    paving,
  );
  const page = await visit(player, `/t/${player.table}`);
  await button(page, /^Road Building card/).click();
  await expect(page.getByRole("dialog")).toContainText("would build nothing");
  await expect(button(page, "Play Road Building")).toHaveCount(0);
  await button(page, "Keep the card").click();
  await expect(button(page, /^Road Building card/)).toBeVisible();
});
