import type { Locator, Page } from "@playwright/test";
import { count, RESOURCES, type Hand, type Resource } from "../../src/games/catan/model";
import { handOnScreen, playUntil, positionOf } from "./support/catan";
import type { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { button, checkAccessibility, clickAndWait, log, prompt, region } from "./support/page";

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

async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target.toString()} is not visible`);
  return box;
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
  await expect(log(page)).not.toContainText("declined");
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
  await expect(prompt(taker)).toHaveText(/^Waiting for \w+ to confirm the trade$/);
  await expect(offers(taker)).not.toContainText("spent");
  await button(maker, "End turn").click();
  await expect(offers(taker)).toContainText("Closed: the turn ended");
  await expect(log(taker)).toContainText("An offer closed: the turn ended");
});
