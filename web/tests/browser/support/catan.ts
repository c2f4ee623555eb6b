// Plays Catan: by clicking, and over JSON to reach a position quickly.
import { expect, type Locator, type Page } from "@playwright/test";
import {
  COSTS,
  count,
  describeHand,
  handOf,
  playerAt,
  RESOURCES,
  waysToRoll,
} from "../../../src/games/catan/model";
import type { Action, Catan, Hand, Player, View } from "../../../src/games/catan/model";
import type { State } from "../../../src/protocol/types";
import type { Client } from "./client";
import { statesReceivedBy } from "./fixtures";
import { button, clickAndWait, region, waitForTurn } from "./page";

export interface Position {
  view: View;
  legal: Action[];
  me: Player;
  seq: number;
}

export function positionOf(state: State): Position {
  const view = state.view as View;
  const me = playerAt(view, state.seat ?? null);
  if (!me) throw new Error("a spectator has no position");
  return { view, me, seq: state.seq, legal: state.legal as Action[] };
}

/** Settles on good numbers, and then spends all it has on development cards, which it keeps. */
export function cardBuyingStrategy(client: Client): (state: State) => Action {
  return (state) => {
    const { legal, me } = positionOf(state);
    const { tiles } = client.setup as Catan["setup"];
    const score = (action: Action): number => {
      switch (action.do) {
        case "build_settlement":
          return me.settlements.length >= 2
            ? -1
            : tiles.reduce(
                (sum, { at, number }) =>
                  sum + (number && action.at.includes(at) ? waysToRoll(number) : 0),
                0,
              );
        case "buy_card":
          return 3;
        case "trade_bank":
          return count(me.hand, action.get) < count(COSTS.card, action.get) ? 2 : -1;
        case "roll":
        case "end_turn":
          return 1;
        default:
          return 0;
      }
    };
    return legal.reduce((best, action) => (score(action) > score(best) ? action : best));
  };
}

/**
 * Starts a game and plays it until a player who is due is in the wanted position.
 * A client that is listed again takes that seat too, as Grace on the same screen.
 */
export async function playUntil(
  players: [Client, ...Client[]],
  wanted: (position: Position) => boolean,
  strategy = cardBuyingStrategy,
  houseRules: Catan["options"] = {},
): Promise<Position & { player: Client; others: Client[] }> {
  const options = { points_to_win: 15, max_turns: 5000, ...houseRules };
  const table = await players[0].create({ game: "catan", seats: players.length, options });
  for (const [seat, player] of players.entries()) {
    if (players.indexOf(player) === seat) await player.join(table);
    else await player.request({ type: "join", table, seat, name: "Grace" });
  }
  await players[0].start();
  for (let seq = 0; ;) {
    const [seat = -1] = (await players[0].stateFrom(seq)).due;
    const player = players[seat];
    if (!player) throw new Error("the game ended before the wanted position");
    const state = await player.seatStateFrom(seat, seq);
    const position = positionOf(state);
    if (wanted(position))
      return { ...position, player, others: players.filter((p) => p !== player) };
    seq = await player.act(strategy(player)(state), seat);
  }
}

export function ownHand(page: Page): Locator {
  return page.getByRole("img", { name: /^Your hand: / });
}

/** The hands that the list of players shows. */
export function otherHands(page: Page): Locator {
  return region(page, "Players").locator(".cards-and-awards").getByRole("img");
}

export async function handOnScreen(page: Page): Promise<Hand> {
  const label = (await ownHand(page).getAttribute("aria-label")) ?? "";
  const hand = handOf((name) => Number(new RegExp(`(\\d+) ${name}`).exec(label)?.[1] ?? 0));
  // Otherwise a label in a new format would be read as an empty hand.
  expect(label).toBe(`Your hand: ${describeHand(hand)}`);
  return hand;
}

/** The seats whose resource or development cards were sent to a page while the game ran. */
export function seatsRevealedTo(page: Page): number[] {
  const running = statesReceivedBy(page).filter(({ result }) => !result);
  expect(running.length).toBeGreaterThan(0);
  const players = running.flatMap(({ view }) => (view as View).players);
  return [...new Set(players.filter(({ hand, cards }) => hand ?? cards).map(({ seat }) => seat))];
}

const ENABLED = "button:not([aria-disabled])";

function readControls(page: Page): Promise<{ spots: string[]; buttons: string[]; dialog: string }> {
  return page.evaluate((enabled) => {
    const names = (selector: string) =>
      [...document.querySelectorAll(selector)].map((one) => one.ariaLabel ?? one.textContent);
    return {
      spots: names(".spot"),
      buttons: names(`:is(.player-controls, .offers) ${enabled}`),
      dialog: names("dialog h2").join(),
    };
  }, ENABLED);
}

function waysToRollIn(label: string): number {
  const numbers = [...label.matchAll(/(?:brick|wood|wool|grain|ore) (\d+)/g)];
  return numbers.reduce((sum, [, number]) => sum + waysToRoll(Number(number)), 0);
}

export async function discardByClicking(page: Page): Promise<void> {
  const due = Number(/\d+/.exec(await page.locator("dialog h2").innerText()));
  for (let picked = 0; picked < due; picked++) {
    await page.locator(`dialog ${ENABLED}.card-button`).first().click();
  }
  await clickAndWait(button(page, "Discard"));
}

/** Trades a surplus at the bank for what a city lacks, and returns whether it could. */
async function tradeTowardsCity(page: Page): Promise<boolean> {
  const hand = await handOnScreen(page);
  const give = RESOURCES.find((name) => count(hand, name) >= 4 + count(COSTS.city, name));
  const get = RESOURCES.find((name) => count(hand, name) < count(COSTS.city, name));
  if (!give || !get) return false;
  await button(page, "Trade").click();
  // A short turn has only the bank.
  for (const bank of await page.getByLabel("Bank and harbours").all()) await bank.check();
  await button(page, `Give ${give}`).click();
  const getButton = button(page, `Get ${get}`);
  if (await getButton.isDisabled()) {
    await button(page, "Close").click();
    return false;
  }
  await getButton.click();
  await clickAndWait(button(page, "Trade with the bank"));
  return true;
}

/** Does the next sensible thing, knowing only what the page shows. */
export async function clickNextCatanMove(page: Page): Promise<void> {
  const { spots, buttons, dialog } = await readControls(page);
  if (dialog.includes("Discard")) return discardByClicking(page);
  if (dialog.includes("Whom")) return clickAndWait(page.locator(".victim").first());
  if (spots.length > 0) {
    const scores = spots.map((label) => (label.includes("robber") ? -1 : 1) * waysToRollIn(label));
    return clickAndWait(page.locator(".spot").nth(scores.indexOf(Math.max(...scores))));
  }
  if (buttons.includes("Roll dice")) return clickAndWait(page.locator(".roll"));
  const choice = ["City", "Settlement", "Road:"]
    .map((preferred) => buttons.find((name) => name.startsWith(preferred)))
    .find((name) => name !== undefined);
  if (choice) return clickAndWait(page.locator(`.player-controls button[aria-label="${choice}"]`));
  if (!(await tradeTowardsCity(page)))
    await clickAndWait(button(page.locator(".turn-buttons"), /^End .*turn$/));
}

export async function clickCatanToEnd(page: Page): Promise<void> {
  while (await waitForTurn(page)) await clickNextCatanMove(page);
}
