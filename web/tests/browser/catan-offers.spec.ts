import type { Locator, Page } from "@playwright/test";
import { count, RESOURCES, type Hand, type Resource } from "../../src/games/catan/model";
import { cardBuyingStrategy, handOnScreen, playUntil, positionOf } from "./support/catan";
import type { Client } from "./support/client";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, clickAndWait, log, prompt, region } from "./support/page";
import { boxOf, expectApart } from "./support/smallScreens";

function largestPile(hand: Hand | null | undefined, except?: Resource): Resource {
  const piles = RESOURCES.filter((name) => name !== except);
  return piles.sort((a, b) => count(hand, b) - count(hand, a))[0] ?? "ore";
}

/** A main phase in which the player on turn has four of `plenty`, and the others have cards. */
async function readyToTrade(players: [Client, ...Client[]]) {
  const position = await playUntil(
    players,
    ({ view, me }) =>
      view.phase === "main" &&
      count(me.hand, largestPile(me.hand)) === 4 &&
      view.players.every(({ hand_size }) => hand_size >= 4),
  );
  const plenty = largestPile(position.me.hand);
  const offer = (get: Resource) =>
    position.player.act(
      { do: "offer", give: { [plenty]: 1 }, get: { [get]: 1 } },
      position.me.seat,
    );
  /** A resource other than `plenty` that a seat holds. */
  const spareOf = async (seat: number) => {
    const state = await players[seat]?.seatStateFrom(seat, position.seq);
    return largestPile(state && positionOf(state).me.hand, plenty);
  };
  const others = [...players.entries()].filter(([seat]) => seat !== position.me.seat);
  const [partner, ...rest] = await Promise.all(
    others.map(async ([seat, client]) => ({ seat, client, spare: await spareOf(seat) })),
  );
  if (!partner) throw new Error("a trade needs two players");
  const counter = ({ client, seat, spare }: typeof partner, offer: number, asks: number) =>
    client.act({ do: "counter", offer, give: { [spare]: 1 }, get: { [plenty]: asks } }, seat);
  return { player: position.player, plenty, partner, rest, offer, counter };
}

/** On a phone on its side, on a narrow one and with large text, each part fits its box and the page. */
async function expectNothingCutOff(page: Page): Promise<void> {
  for (const [width, height, fontSize] of [
    [844, 390, ""],
    [320, 568, ""],
    [390, 844, "200%"],
    [390, 844, ""],
  ] as const) {
    await page.setViewportSize({ width, height });
    const cutOff = await page.evaluate(
      ({ width, fontSize }) => {
        document.documentElement.style.fontSize = fontSize;
        const parts =
          ".purchase, .turn-buttons *, .card-name, .stats, .pile, .offer, .terms p, .card-picker small, dialog";
        return [...document.querySelectorAll(parts)]
          .filter((part) => {
            const { left, right } = part.getBoundingClientRect();
            return left < -1 || right > width + 1 || part.scrollWidth > part.clientWidth + 1;
          })
          .map((part) => `${part.getAttribute("class") ?? part.tagName}: ${part.textContent}`);
      },
      { width, fontSize },
    );
    expect(cutOff, `${width} by ${height} ${fontSize}`).toEqual([]);
  }
}

function offers(page: Page): Locator {
  return region(page, "Trade offers");
}

test("counter-offers show as such, and never take each other's place", async ({
  visit,
  client,
}) => {
  const { player, plenty, partner, rest, offer, counter } = await readyToTrade([
    await client("Ada"),
    await client("Grace"),
    await client("Alan"),
  ]);
  await offer(partner.spare);
  await offer(partner.spare);
  await counter(partner, 1, 2);
  const page = await visit(player, `/t/${player.table}`);
  await expect(prompt(page)).toContainText("counter-offer");
  await expect(
    offers(page).locator(".offer").first().locator(".answer", { hasText: "counters" }),
  ).toHaveCount(1);
  await expect(log(page)).toContainText("countered with");
  await expect(log(page)).not.toContainText(/declined|closed/);
  for (const harbour of await page.locator(".harbour").all())
    await expectApart(offers(page), harbour);
  const hand = await handOnScreen(page);
  const accept = await boxOf(button(page, "Accept"));

  for (const other of rest) await counter(other, 1, 3);
  await expect(button(page, "Accept")).toHaveCount(2);
  await expect(offers(page)).toContainText("Closed: it was countered");
  expect(await boxOf(button(page, "Accept").first())).toEqual(accept);

  await counter(partner, 2, 4);
  await expect(offers(page)).toContainText("its maker made another counter-offer");
  await checkAccessibility(page);
  await page.mouse.click(accept.x + accept.width / 2, accept.y + accept.height / 2);
  await clickAndWait(button(page, "Accept").first());
  await expect(offers(page)).toContainText("traded with");
  expect(count(await handOnScreen(page), plenty)).toBe(count(hand, plenty) - 3);
});

test("an offer says that its cards are spent, and that the turn ended", async ({
  visit,
  client,
}) => {
  const { player, plenty, partner, offer } = await readyToTrade([
    await client("Ada"),
    await client("Grace"),
  ]);
  await offer(partner.spare);
  await partner.client.act({ do: "accept", offer: 1 });
  await player.act({ do: "trade_bank", give: plenty, get: partner.spare });
  const maker = await visit(player, `/t/${player.table}`);
  const taker = await visit(partner.client, `/t/${player.table}`);
  await expect(offers(maker)).toContainText(`The cards for this are spent: 1 ${plenty} short`);
  await expect(prompt(taker)).toHaveText(/^\w+ has spent cards since, and may not confirm/);
  await expect(offers(taker)).not.toContainText("spent");
  await button(maker, "End turn").click();
  await expect(offers(taker)).toContainText("Closed: the turn ended");
  await expect(log(taker)).toContainText("An offer closed: the turn ended");
});

test("a shared screen names the player, and a counter-offer is answered", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const { plenty, partner, offer } = await readyToTrade([ada, ada]);
  const [maker, taker] = partner.seat === 1 ? ["Ada", "Grace"] : ["Grace", "Ada"];
  await offer(partner.spare);
  const page = await visit(ada, `/t/${ada.table}`);
  const takeScreen = async (name: string) => {
    await expect(prompt(page)).toContainText(`Pass the screen to ${name}`);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await clickAndWait(button(page, new RegExp(`^Show ${name}.s cards`)));
  };
  await takeScreen(taker);
  await expect(prompt(page)).toHaveText(`${maker} offers ${taker} a trade`);
  await expect(button(page, `Accept as ${taker}`)).toBeEnabled();
  await button(page, "Counter").click();
  await expect(
    page.getByRole("dialog", { name: `${taker}: Counter-offer to ${maker}` }),
  ).toBeVisible();
  await button(page, `Get ${plenty}`).click();
  await clickAndWait(button(page, "Make offer"));

  await takeScreen(maker);
  await expect(prompt(page)).toHaveText(`${maker}: Answer ${taker}’s counter-offer, or play on`);
  await clickAndWait(button(page, `Accept as ${maker}`));
  await expect(log(page)).toContainText(`${maker} gave ${taker}`);
  expect(count(await handOnScreen(page), plenty)).toBe(2);
  await clickAndWait(button(page, `End ${maker}’s turn`));
  await takeScreen(taker);
  await expect(prompt(page)).toContainText(`${taker}: Roll`);
});

test("on small screens nothing covers the board or a name, or is cut off", async ({
  visit,
  client,
}) => {
  const { player, partner, offer, counter } = await readyToTrade([
    await client("Ada Lovelace-Byron"),
    await client("Grace Brewster Hopper"),
    await client("Alan Mathison Turing"),
    await client("Joan Lowther Clarke"),
  ]);
  const page = await visit(player, `/t/${player.table}`, PHONE);
  const endTurn = await boxOf(button(page, "End turn"));
  const gains = await page.locator(".player:has(.latest-gain)").all();
  expect(gains.length).toBeGreaterThan(0);
  for (const row of gains)
    await expectApart(row.locator(".latest-gain"), row.locator(".player-heading"));
  await expectNothingCutOff(page);

  await button(page, "Trade").tap();
  await expectNothingCutOff(page);
  await button(page, "Close").tap();
  await player.join(player.table);
  await offer(partner.spare);
  await counter(partner, 1, 2);
  await button(page, "Play here").tap();
  await expect(button(page, "Accept")).toBeInViewport({ ratio: 1 });
  await expectApart(offers(page), page.locator(".board.island"));
  expect(await boxOf(button(page, "End turn"))).toEqual(endTurn);
  await checkAccessibility(page);
  await expectNothingCutOff(page);
});

test("on a phone ended offers make way for open ones", async ({ visit, client }) => {
  const { player, partner, rest, offer, counter } = await readyToTrade([
    await client("Ada"),
    await client("Grace"),
    await client("Alan"),
    await client("Joan"),
  ]);
  await offer(partner.spare);
  const page = await visit(player, `/t/${player.table}`, PHONE);
  await expect(button(page, "Withdraw")).toBeVisible();
  for (const other of [partner, ...rest]) await counter(other, 1, 2);
  await partner.client.act({ do: "withdraw", offer: 2 });
  await expect(offers(page).locator(".offer-heading")).toHaveText([/1 of 2/, /2 of 2/]);
  await expect(button(page, "Accept").first()).toBeInViewport({ ratio: 1 });
  await expect(offers(page).locator(".offer").last()).toBeInViewport({ ratio: 0.05 });
  expect((await boxOf(page.locator(".board.island"))).height).toBeGreaterThan(240);
  await checkAccessibility(page);
  await button(page, "Accept").last().tap();
  await expect(log(page)).toContainText("gave");
});

test("the time to answer a bot's offer is shown, also while countering", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const table = await ada.create({ game: "catan", seats: 3 });
  await ada.join(table);
  for (const level of ["hard", "hard"] as const)
    await ada.request({ type: "add_bot", table, level });
  const page = await visit(ada, "/");
  await ada.start();
  let state = await ada.stateFrom(0);
  while (!state.answer_ms) {
    const due = state.due.includes(0);
    state = await ada.stateFrom(
      due ? await ada.act(cardBuyingStrategy(ada)(state)) : state.seq + 1,
    );
  }
  // The pause keeps the offer open while the page loads, and the page never hears of its end.
  await ada.request({ type: "pause", table });
  let frozen = false;
  await page.routeWebSocket("**/ws", (browser) => {
    const server = browser.connectToServer();
    server.onMessage((message) => {
      if (!frozen || !String(message).includes('"type":"state"')) browser.send(message);
      frozen ||= String(message).includes('"unpaused"');
    });
  });
  await page.goto(`/t/${table}`);
  await button(page, "Resume").click();
  await expect(page.getByRole("timer")).toHaveText(/^0:(10|0\d)$/);
  await button(page, "Counter").click();
  await expect(page.getByRole("dialog").getByRole("timer")).toBeVisible();
});
