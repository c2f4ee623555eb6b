import type { Page } from "@playwright/test";
import { count, describeHand, RESOURCES, total, type Card } from "../../src/games/catan/model";
import {
  clickCatanToEnd,
  clickNextCatanMove,
  discardByClicking,
  handOnScreen,
  otherHands,
  ownHand,
  playUntil,
  seatsRevealedTo,
} from "./support/catan";
import type { Position } from "./support/catan";
import { expect, ignoreErrors, PHONE, statesReceivedBy, test } from "./support/fixtures";
import {
  button,
  checkAccessibility,
  clickAndWait,
  link,
  log,
  prompt,
  region,
  spot,
  waitForTurn,
} from "./support/page";

test("two browsers and a spectator play a whole game across a restart, and replay it", async ({
  visit,
  client,
  server,
  pageErrors,
}) => {
  const host = await client("Ada");
  const table = await host.create({ game: "catan", seats: 2, options: { points_to_win: 4 } });
  const ada = await visit(host, `/t/${table}`);
  await expect(region(ada, "Seats")).toContainText("Ada");
  const grace = await visit("Grace", `/t/${table}`);
  await expect(region(ada, "Seats")).toContainText("Grace");
  const spectator = await visit("Sam", `/t/${table}?watch`);
  await button(ada, "Start game").click();

  const setUp = async (page: Page) => {
    for (let piece = 0; piece < 4 && (await waitForTurn(page)); piece++)
      await clickNextCatanMove(page);
  };
  await Promise.all([setUp(ada), setUp(grace)]);
  await expect(log(spectator)).toContainText("Turn 1");
  await expect(log(ada)).toContainText("Turn 1");
  await checkAccessibility(ada);
  const hand = await handOnScreen(ada);
  expect(total(hand)).toBeGreaterThan(0);
  await server.stop("SIGTERM");
  await expect(ada.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await expect(ada.getByRole("alert")).toHaveCount(0);
  expect(await handOnScreen(ada)).toEqual(hand);
  await expect(ownHand(ada)).toBeVisible();
  await expect(ownHand(spectator)).toHaveCount(0);
  await expect(otherHands(spectator)).toHaveCount(0);
  const firstTurn = String(statesReceivedBy(ada).at(-1)?.seq);

  await Promise.all([clickCatanToEnd(ada), clickCatanToEnd(grace)]);
  const heading = await spectator.locator(".ending h2").innerText();
  expect(["Ada wins", "Grace wins"]).toContain(heading);
  const [winner, loser] = heading === "Ada wins" ? [ada, grace] : [grace, ada];
  await expect(winner).toHaveTitle(/^You win!/);
  await expect(loser.getByRole("dialog", { name: heading })).toBeVisible();
  await expect(loser.getByRole("dialog")).toContainText(/\d (settlements?|city|cities) \(\d\)/);
  expect([ada, grace, spectator].map(seatsRevealedTo)).toEqual([[0], [1], []]);
  ignoreErrors(pageErrors, /WebSocket connection/);

  await link(spectator, "Replay").click();
  await button(spectator, "Last move").click();
  await expect(log(spectator)).toContainText(/reached [45] points/);
  await expect(
    spectator.getByRole("img", { name: /Ada ends on \d, Grace ends on \d/ }),
  ).toBeVisible();
  await expect(
    spectator.getByRole("img", { name: /7: \d+ rolled, [\d.]+ expected/ }),
  ).toBeVisible();
  await checkAccessibility(spectator);
  // A replay shows the hands that the spectator did not see, so the locator does find them.
  await spectator.getByRole("slider").fill(firstTurn);
  await expect(otherHands(spectator)).toHaveCount(2);
  await expect(spectator.locator(".placed")).toHaveCount(8);
  await button(spectator, "First move").click();
  await expect(spectator.locator(".placed")).toHaveCount(0);
});

async function expectHand(page: Page, hand: Position["me"]["hand"]): Promise<void> {
  await expect(
    page.getByRole("img", { name: `Your hand: ${describeHand(hand ?? {})}`, exact: true }),
  ).toBeVisible();
}

test("players trade by an offer, and by a counter-offer", async ({ visit, client }) => {
  const players = [await client("Ada"), await client("Grace")] as const;
  const { player, others, me } = await playUntil(
    [...players],
    ({ view, me }) =>
      view.phase === "main" && view.players.every((p) => p.hand_size >= 4) && me.hand_size >= 5,
  );
  const maker = await visit(player, `/t/${player.table}`);
  const taker = await visit(others[0] ?? null, `/t/${player.table}`);
  const [mine, theirs] = [me.hand ?? {}, await handOnScreen(taker)];
  const [get = "ore"] = RESOURCES.toSorted((a, b) => count(theirs, b) - count(theirs, a));
  const [give = "ore"] = RESOURCES.filter((name) => name !== get).sort(
    (a, b) => count(mine, b) - count(mine, a),
  );
  const after = (hand: typeof mine, gives: number, gets: number) => ({
    ...hand,
    [give]: count(hand, give) + gives,
    [get]: count(hand, get) + gets,
  });

  async function offer() {
    await button(maker, "Trade").click();
    await expect(button(maker, "Make offer")).toBeDisabled();
    await button(maker, `Give ${give}`).click();
    await button(maker, `Get ${get}`).click();
    await clickAndWait(button(maker, "Make offer"));
    await expect(prompt(taker)).toContainText("offers you a trade");
    for (const page of [maker, taker]) await expect(region(page, "Trade offers")).toBeVisible();
  }

  await offer();
  await clickAndWait(button(maker, "Withdraw"));
  await expect(region(taker, "Trade offers")).toContainText("Withdrawn by");
  await offer();
  await clickAndWait(button(taker, "Decline"));
  await expect(region(maker, "Trade offers")).toContainText("everyone who was asked declined");
  await expect(log(maker)).toContainText("An offer closed: everyone who was asked declined");

  await offer();
  await checkAccessibility(taker);
  await button(taker, "Counter").click();
  await button(taker, `Get ${give}`).click();
  await checkAccessibility(taker);
  await button(taker, `Get less ${give}`).click();
  await clickAndWait(button(taker, "Make offer"));
  await clickAndWait(button(maker, "Accept"));
  await expectHand(maker, after(mine, -1, 1));
  await expectHand(taker, after(theirs, 1, -1));

  await button(maker, "Trade").click();
  await button(maker, `Give ${get}`).click();
  await button(maker, `Get ${give}`).click();
  await clickAndWait(button(maker, "Make offer"));
  await clickAndWait(button(taker, "Accept"));
  await clickAndWait(button(maker, /^Confirm with/));
  await expectHand(maker, mine);
  await expectHand(taker, theirs);
});

test("a seven makes a player discard half, on a phone", async ({ visit, client }) => {
  const { player, me } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ me }) => me.discard > 0,
  );
  const page = await visit(player, `/t/${player.table}`, PHONE);
  await expect(button(page, "Discard")).toBeDisabled();
  await checkAccessibility(page);
  await button(page, "Close").tap();
  await button(page, "Pick cards").tap();
  await discardByClicking(page);
  expect(total(await handOnScreen(page))).toBe(me.hand_size - me.discard);
});

test("the robber asks whom to rob, and the stolen card is animated", async ({ visit, client }) => {
  const sharedTile = ({ legal }: Position) => {
    const tiles = legal.flatMap((action) => (action.do === "move_robber" ? action.to : []));
    return tiles.find((tile, index) => tiles.indexOf(tile) < index);
  };
  const players = [
    await client("Ada"),
    await client("Grace"),
    await client("Alan"),
    await client("Joan"),
  ] as const;
  const position = await playUntil([...players], (position) => sharedTile(position) !== undefined);
  const page = await visit(position.player, `/t/${position.player.table}`, {
    reducedMotion: "no-preference",
  });
  await page.locator(`.spot[aria-label$="${sharedTile(position) ?? ""}"]`).click();
  await clickAndWait(
    page.getByRole("dialog", { name: "Whom do you rob?" }).locator(".victim").last(),
  );
  expect(total(await handOnScreen(page))).toBe(position.me.hand_size + 1);
  await expect(page.locator(".flying-cards .mini-card")).toHaveCount(1);
  await expect(page.locator(`[data-seat="${position.me.seat}"] .latest-gain`)).toHaveText("+");
});

test.describe("development cards", () => {
  const holding = (card: Card) => (position: Position) =>
    position.view.phase === "main" && (position.me.cards?.playable.includes(card) ?? false);

  test("a bought card waits a turn, and says so", async ({ visit, client }) => {
    const { player, view } = await playUntil(
      [await client("Ada"), await client("Grace")],
      ({ legal }) => legal.some((action) => action.do === "buy_card"),
    );
    const page = await visit(player, `/t/${player.table}`);
    await clickAndWait(button(page, /^Buy card/));
    await expect(
      page.getByRole("img", { name: `${view.deck - 1} development cards` }),
    ).toBeVisible();
    await button(page.locator(".hand"), / card$/).click();
    await expect(page.getByRole("dialog")).toContainText(/turn it was bought|counts already/);
  });

  test("a Knight moves the robber", async ({ visit, client }) => {
    const { player } = await playUntil(
      [await client("Ada"), await client("Grace")],
      holding("knight"),
    );
    const page = await visit(player, `/t/${player.table}`);
    await button(page, /^Knight card/).click();
    await clickAndWait(button(page, "Play Knight"));
    await clickAndWait(spot(page, "Move the robber").first());
    await expect(page.getByRole("img", { name: "1 knight played" })).toBeVisible();
    await expect(prompt(page)).toHaveText("Build, trade or end your turn");
  });

  test("Road Building places two free roads", async ({ visit, client }) => {
    const { player, me } = await playUntil(
      [await client("Ada"), await client("Grace")],
      holding("road_building"),
    );
    const page = await visit(player, `/t/${player.table}`);
    await button(page, /^Road Building card/).click();
    await clickAndWait(button(page, "Play Road Building"));
    await expect(prompt(page)).toHaveText("Place 2 free roads");
    await clickAndWait(spot(page, "Build road").first());
    await clickAndWait(spot(page, "Build road").first());
    await expect(page.locator(`.placed .seat-${me.seat} rect`)).toHaveCount(me.roads.length + 2);
    await expectHand(page, me.hand);
  });

  test("Year of Plenty takes two cards from the bank", async ({ visit, client }) => {
    const { player, me } = await playUntil(
      [await client("Ada"), await client("Grace")],
      holding("year_of_plenty"),
    );
    const page = await visit(player, `/t/${player.table}`);
    await button(page, /^Year of Plenty card/).click();
    await button(page, "Take ore").click();
    await expect(button(page, "Play Year of Plenty")).toBeDisabled();
    await button(page, "Take wood").click();
    await clickAndWait(button(page, "Play Year of Plenty"));
    await expectHand(page, {
      ...me.hand,
      ore: count(me.hand, "ore") + 1,
      wood: count(me.hand, "wood") + 1,
    });
  });

  test("Monopoly takes all cards of one resource", async ({ visit, client }) => {
    const heldByOthers = ({ view, me }: Position) =>
      RESOURCES.find((name) => count(view.bank, name) + count(me.hand, name) < 19);
    const position = await playUntil(
      [await client("Ada"), await client("Grace")],
      (p) => holding("monopoly")(p) && heldByOthers(p) !== undefined,
    );
    const { player, me, view } = position;
    const resource = heldByOthers(position) ?? "ore";
    const page = await visit(player, `/t/${player.table}`);
    await button(page, /^Monopoly card/).click();
    await button(page, `Take all ${resource}`).click();
    await clickAndWait(button(page, "Play Monopoly"));
    await expectHand(page, { ...me.hand, [resource]: 19 - count(view.bank, resource) });
  });

  test("a Victory Point counts on its holder's screen alone", async ({ visit, client }) => {
    const { player, others, me } = await playUntil(
      [await client("Ada"), await client("Grace")],
      ({ me }) => me.cards?.held.filter((card) => card === "victory_point").length === 1,
    );
    const points = (page: Page) => page.locator(`[data-seat="${me.seat}"] .points b`);
    const page = await visit(player, `/t/${player.table}`);
    await expect(points(page)).toHaveText("3");
    await button(page, /^Victory Point card/).click();
    await expect(page.getByRole("dialog")).toContainText("It counts already");
    await expect(points(await visit(others[0] ?? null, `/t/${player.table}`))).toHaveText("2");
  });
});

test("a disabled button says why, and a switch shows coordinates", async ({ visit, client }) => {
  const { player } = await playUntil(
    [await client("Ada"), await client("Grace")],
    ({ view }) => view.phase === "roll",
  );
  const page = await visit(player, `/t/${player.table}`);
  await button(page, /^City/).hover();
  await expect(button(page, /^City/).getByText("Roll the dice first.")).toBeVisible();
  await expect(button(page, /^City/)).toHaveAccessibleDescription("Roll the dice first.");
  await button(page, "Coordinates").click();
  await expect(page.locator(".coordinates text", { hasText: "[3,3]" })).toBeVisible();
  await expect(page.locator(".coordinates .node")).toHaveCount(54);
});

test("on a phone the first tap previews a piece, and the second builds it", async ({
  visit,
  client,
}) => {
  const { player } = await playUntil([await client("Ada"), await client("Grace")], () => true);
  const page = await visit(player, `/t/${player.table}`, PHONE);
  await spot(page, "Build settlement 20,").tap();
  await spot(page, "Build settlement 30,").tap();
  await expect(page.getByText("Tap again")).toBeVisible();
  await expect(page.locator(".placed")).toHaveCount(0);
  await checkAccessibility(page);
  await spot(page, "Build settlement 30,").tap();
  await spot(page, "Build road").first().tap();
  await spot(page, "Build road").first().tap();
  await expect(page.locator(".placed")).toHaveCount(2);
});
