import type { Locator, Page } from "@playwright/test";
import { count, RESOURCES, type Catan } from "../../src/games/catan/model";
import {
  cardBuyingStrategy,
  clickCatanToEnd,
  playUntil,
  positionOf,
  seatsRevealedTo,
} from "./support/catan";
import type { Client } from "./support/client";
import { expect, PHONE, test } from "./support/fixtures";
import {
  button,
  checkAccessibility,
  clickAndWait,
  link,
  log,
  prompt,
  region,
  spot,
} from "./support/page";
import { boxOf, checkSmallScreens, expectApart } from "./support/smallScreens";
import { centreOf } from "./support/table";

const NAMES = ["Ada", "Grace", "Alan", "Joan", "Edsger", "Barbara"] as const;
const FINGER_PX = 44;

async function sixClients(client: (name: string) => Promise<Client>) {
  return (await Promise.all(NAMES.map(client))) as [Client, ...Client[]];
}

function currentTurn(page: Page): Locator {
  return page.getByRole("list", { name: "Order of turns" }).locator("[aria-current]");
}

test("six play to a winner, with house rules, on a desktop and a phone", async ({
  visit,
  client,
}) => {
  const host = await client("Ada");
  // With this seed the game is short.
  const table = await host.create({ game: "catan", seed: 10, options: { points_to_win: 3 } });
  const ada = await visit(host, `/t/${table}`);
  await button(ada, "Settings").click();
  await expect(ada.getByRole("radio", { name: "4" })).toBeChecked();
  await ada.getByRole("radio", { name: "6" }).check();
  await ada.getByText("More options").click();
  await expect(ada.getByLabel("Island").locator("option")).toHaveText(["Large"]);
  await ada.getByLabel("Rounds without 7s").selectOption("1");
  await ada.getByLabel("Friendly robber").check();
  await ada.getByLabel("Balanced layout").check();
  await button(ada, "Save").click();

  const rules = /Large island, paired turns.*Balanced layout.*Friendly robber.*No 7s for 1 round/;
  const grace = await visit("Grace", "/", PHONE);
  await expect(grace.locator(".table-row")).toContainText(rules);
  await link(grace, "Join").click();
  await expect(button(grace, "Stand up")).toBeVisible();
  await expect(region(grace, "Seats")).toContainText(rules);
  // Not bots, because their choices would decide how long this test takes.
  const others = await Promise.all(NAMES.slice(2).map(client));
  for (const other of others) await other.join(table);
  await button(ada, "Start game").click();

  await expect(ada.locator(".tile")).toHaveCount(30);
  await expect(ada.locator(".table-title")).toContainText(rules);
  await expect(grace.locator(".no-sevens")).toHaveText("No 7s for 6 rolls");
  await button(grace, "Rules").click();
  await expect(grace.getByRole("dialog")).toContainText(rules);
  await expect(grace.getByRole("dialog")).toContainText("A short turn has no roll");
  await button(grace, "Close").click();

  await Promise.all([
    ...[ada, grace].map(clickCatanToEnd),
    ...others.map((other) => other.playToEnd(cardBuyingStrategy(other))),
  ]);
  await expect(grace.locator(".scores tbody tr")).toHaveCount(6);
  await expect(grace.locator(".scores .won")).toHaveCount(1);
  expect([ada, grace].map(seatsRevealedTo)).toEqual([[0], [1]]);

  await link(ada, "Replay").click();
  await button(ada, "Last move").click();
  await expect(log(ada)).toContainText("Short turn of");
  await expect(log(ada)).toContainText(/reached \d points/);
  await expect(ada.locator(".series")).toHaveCount(6);
});

test("on a phone the first tap zooms in around a place, and the second builds", async ({
  visit,
  client,
}) => {
  const { player } = await playUntil(await sixClients(client), () => true);
  const page = await visit(player, `/t/${player.table}`, PHONE);
  for (const part of [
    region(page, "Players"),
    page.locator(".board-area"),
    button(page, "End turn"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { width } = await boxOf(page.locator(".board.island"));
  const corner = spot(page, "Build settlement 30,");
  const [x, y] = await centreOf(corner);
  await page.touchscreen.tap(x, y);
  await expect(page.getByText("Tap again")).toBeInViewport({ ratio: 1 });
  const [zoomedX, zoomedY] = await centreOf(corner);
  expect(Math.hypot(zoomedX - x, zoomedY - y)).toBeLessThan(4);
  expect((await boxOf(corner)).width).toBeGreaterThanOrEqual(FINGER_PX);
  await expect(page.locator(".placed")).toHaveCount(0);
  await page.touchscreen.tap(x, y);
  await expect(page.locator(".placed")).toHaveCount(1);
  expect((await boxOf(page.locator(".board.island"))).width).toBe(width);

  await button(page, "Zoom").tap();
  const road = spot(page, "Build road").first();
  expect((await boxOf(road.locator(".touch-area"))).width).toBeGreaterThanOrEqual(FINGER_PX);
  await road.focus();
  await expect(road).toBeInViewport({ ratio: 0.5 });
  await checkAccessibility(page);
  await page.keyboard.press("Enter");
  await expect(page.locator(".placed")).toHaveCount(2);
  await expect(button(page, "Zoom")).toHaveAttribute("aria-pressed", "true");
});

test("a short turn is clear to its player and to the one who rolls next", async ({
  visit,
  client,
}) => {
  const players = await sixClients(client);
  const { player, me } = await playUntil(
    players,
    ({ view, legal }) => !!view.short_turn && legal.some((one) => one.do === "trade_bank"),
  );
  const nextSeat = (me.seat + 4) % 6;
  const page = await visit(player, `/t/${player.table}`, PHONE);
  const next = await visit(players[nextSeat] ?? null, `/t/${player.table}`);
  await expect(prompt(page)).toHaveText(/^Your short turn: .*trade with the bank$/);
  await expect(prompt(next)).toHaveText(`${NAMES[me.seat]} has a short turn. You roll next`);
  await expect(currentTurn(next)).toHaveText(`Short turn ${NAMES[me.seat]}`);
  await expect(next.getByLabel("Message")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Roll dice")).toHaveAccessibleDescription("A short turn has no roll.");
  for (const harbour of await page.locator(".harbour circle").all()) {
    await expectApart(page.locator(".turn-order"), harbour);
  }
  await checkSmallScreens(page);

  await next.setViewportSize({ width: 1280, height: 700 });
  await expect(log(next).locator("p").last()).toBeInViewport({ ratio: 0.9 });

  await button(page, "Trade").click();
  await expect(page.getByRole("dialog")).toContainText("only with the bank");
  await expect(button(page, "Make offer")).toHaveCount(0);
  for (const side of ["You give", "You get"]) {
    await page
      .getByRole("group", { name: side })
      .locator("button:not([aria-disabled])")
      .first()
      .click();
  }
  await clickAndWait(button(page, "Trade with the bank"));
  await expect(log(next)).toContainText(`${NAMES[me.seat]} gave the bank`);
  await button(page, "End turn").click();
  await expect(button(next, "Roll dice")).toBeEnabled();
  await expect(currentTurn(page)).toHaveText(`Turn ${NAMES[nextSeat]}`);
});

test("five answer an offer, with and without a reason", async ({ visit, client }) => {
  const { player, others, me, seq } = await playUntil(
    await sixClients(client),
    ({ view, me }) => view.phase === "main" && !view.short_turn && me.hand_size > 0,
  );
  const [person, ...scripted] = others as [Client, Client, ...Client[]];
  const give = RESOURCES.find((name) => count(me.hand, name) > 0) ?? "ore";
  const held = positionOf(await scripted[0].stateFrom(seq)).me.hand;
  const get = RESOURCES.find((name) => name !== give && count(held, name) > 0) ?? "ore";
  for (let made = 0; made < 3; made++) {
    await player.act({ do: "offer", give: { [give]: 1 }, get: { [get]: 1 } });
  }
  const maker = await visit(player, `/t/${player.table}`, PHONE);
  const taker = await visit(person, `/t/${player.table}`);
  const answers = (offer: number) =>
    maker
      .locator(".offer")
      .nth(offer - 1)
      .locator(".answer");
  await expect(answers(1)).toHaveText(Array<RegExp>(5).fill(/is thinking$/));
  await expect(maker.locator(".offer").last()).toBeInViewport({ ratio: 1 });

  await clickAndWait(button(taker, "Decline").nth(1));
  await scripted[0].act({ do: "accept", offer: 2 });
  const reasons = ["no_such_card", "not_enough", undefined, undefined] as const;
  for (const [index, other] of scripted.entries()) {
    await other.act({ do: "decline", offer: 1, reason: reasons[index] });
  }
  await expect(answers(2)).toHaveText([
    /declines$/,
    /^Confirm with/,
    /thinking/,
    /thinking/,
    /thinking/,
  ]);
  await expect(prompt(maker)).toHaveText("Confirm the trade, or play on");
  await checkAccessibility(maker);

  await button(taker, "Decline and say why").first().press("Enter");
  await expect(button(taker, "Decline: No such card")).toBeFocused();
  await button(taker, "Decline: Too close to winning").click();
  // That was the last answer, so the offer has ended.
  await expect(answers(1)).toHaveText([
    /close to winning/,
    /No such card/,
    /Not enough/,
    /declines$/,
    /declines$/,
  ]);
  await expect(log(maker)).toContainText("declined: “Too close to winning”");
  await expect(maker.locator(".offer")).toHaveCount(2);
  await expect(maker.locator(".settling")).toHaveCount(0);
  await button(maker, /^Confirm with/).tap();
  await expect(log(taker)).toContainText(`${NAMES[me.seat]} gave`);
});

test("the friendly robber's forbidden tiles say why", async ({ visit, client }) => {
  const { player, legal, view } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ view }) => view.phase === "robber",
    undefined,
    { friendly_robber: true },
  );
  const other = view.players.find(({ seat }) => seat !== view.on_turn);
  const beside = (player.setup as Catan["setup"]).tiles.filter(
    ({ at, terrain }) =>
      terrain !== "sea" && at !== view.robber && other?.settlements.join().includes(at),
  );
  const page = await visit(player, `/t/${player.table}`, PHONE);
  await expect(prompt(page)).toContainText("not beside a player with 2 points or fewer");
  await expect(page.locator(".protected-tile")).toHaveCount(beside.length);
  await expect(spot(page, "Move the robber")).toHaveCount(legal.length);
  await page.locator(".protected-tile").first().tap();
  await expect(page.getByRole("alert")).toContainText(`spares ${NAMES[other?.seat ?? 0]}`);
});

test("the lobby suggests four seats, and quick match seats five", async ({ visit, client }) => {
  const page = await visit("Sam");
  await button(region(page, "Catan"), "Set up a table").click();
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
  await expect(page.getByLabel("Island")).toBeHidden();
  await button(page, "Close").click();
  await button(region(page, "Catan"), "Quick match").click();
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
  await page.getByRole("radio", { name: "5" }).check();
  await expect(page.getByRole("dialog")).toContainText("Large island, paired turns");
  for (const name of NAMES.slice(0, 4)) {
    await (await client(name)).request({ type: "quick", game: "catan", seats: 5 });
  }
  await expect(page.locator(".player")).toHaveCount(5);
  await expect(page.locator(".tile")).toHaveCount(30);
});
