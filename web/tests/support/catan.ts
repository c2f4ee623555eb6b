// Plays Catan: by clicking, and over JSON to reach a position quickly.
import type { Page } from "@playwright/test";
import { COSTS, count, pips, playerAt, RESOURCES } from "../../src/games/catan/model";
import type { Action, Catan, Hand, Player, View } from "../../src/games/catan/model";
import type { State } from "../../src/protocol";
import type { Client } from "./client";
import { awaitTurn, button, play } from "./page";

export interface Position {
  view: View;
  legal: Action[];
  me: Player;
}

function positionOf(state: State): Position {
  const view = state.view as View;
  const me = playerAt(view, state.seat ?? null);
  if (!me) throw new Error("a spectator has no position");
  return { view, me, legal: state.legal as Action[] };
}

/** Settles on good numbers, and then spends all it has on development cards, which it keeps. */
export function cardCollector(client: Client): (state: State) => Action {
  return (state) => {
    const { legal, me } = positionOf(state);
    const { tiles } = client.setup as Catan["setup"];
    const merit = (action: Action): number => {
      switch (action.do) {
        case "build_settlement":
          return me.settlements.length >= 2
            ? -1
            : tiles.reduce(
                (sum, { at, number }) =>
                  sum + (number && action.at.includes(at) ? pips(number) : 0),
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
    return legal.reduce((best, action) => (merit(action) > merit(best) ? action : best));
  };
}

/** Starts a game and plays it until a player who is due is in the wanted position. */
export async function playUntil(
  players: [Client, ...Client[]],
  wanted: (position: Position) => boolean,
): Promise<Position & { player: Client; others: Client[] }> {
  const options = { points_to_win: 15, max_turns: 5000 };
  const table = await players[0].create({ game: "catan", seats: players.length, options });
  for (const player of players) await player.join(table);
  await players[0].start();
  for (let seq = 0; ;) {
    const player = players[(await players[0].stateFrom(seq)).due[0] ?? -1];
    if (!player) throw new Error("the game ended before the wanted position");
    const state = await player.stateFrom(seq);
    const position = positionOf(state);
    if (wanted(position))
      return { ...position, player, others: players.filter((p) => p !== player) };
    seq = await player.act(cardCollector(player)(state));
  }
}

export async function handOnScreen(page: Page): Promise<Hand> {
  const words = (await page.locator(".hand .resources").getAttribute("aria-label")) ?? "";
  return Object.fromEntries(
    RESOURCES.map((name) => [name, Number(new RegExp(`(\\d+) ${name}`).exec(words)?.[1] ?? 0)]),
  );
}

const ENABLED = "button:not([aria-disabled])";

function look(page: Page): Promise<{ spots: string[]; buttons: string[]; dialog: string }> {
  return page.evaluate((enabled) => {
    const names = (selector: string) =>
      [...document.querySelectorAll(selector)].map((one) => one.ariaLabel ?? one.textContent);
    return {
      spots: names(".spot"),
      buttons: names(`:is(.dock, .offers) ${enabled}`),
      dialog: names("dialog h2").join(),
    };
  }, ENABLED);
}

function pipsIn(label: string): number {
  const numbers = [...label.matchAll(/(?:brick|wood|wool|grain|ore) (\d+)/g)];
  return numbers.reduce((sum, [, number]) => sum + pips(Number(number)), 0);
}

export async function discardByClicking(page: Page): Promise<void> {
  const due = Number(/\d+/.exec(await page.locator("dialog h2").innerText()));
  for (let picked = 0; picked < due; picked++) {
    await page.locator(`dialog ${ENABLED}.bare`).first().click();
  }
  await play(button(page, "Discard"));
}

/** Trades a surplus at the bank for what a city lacks, and tells whether it could. */
async function tradeTowardsCity(page: Page): Promise<boolean> {
  const hand = await handOnScreen(page);
  const give = RESOURCES.find((name) => count(hand, name) >= 4 + count(COSTS.city, name));
  const get = RESOURCES.find((name) => count(hand, name) < count(COSTS.city, name));
  if (!give || !get) return false;
  await button(page, "Trade").click();
  await page.getByLabel("Bank and harbours").check();
  await button(page, `Give ${give}`).click();
  const getButton = button(page, `Get ${get}`);
  if (await getButton.isDisabled()) {
    await button(page, "Close").click();
    return false;
  }
  await getButton.click();
  await play(button(page, "Trade with the bank"));
  return true;
}

/** Does the next sensible thing, knowing only what the page shows. */
export async function clickCatan(page: Page): Promise<void> {
  const { spots, buttons, dialog } = await look(page);
  if (dialog.startsWith("Discard")) return discardByClicking(page);
  if (dialog.startsWith("Whom")) return play(page.locator(".victim").first());
  if (spots.length > 0) {
    const worth = spots.map((label) => (label.includes("robber") ? -1 : 1) * pipsIn(label));
    return play(page.locator(".spot").nth(worth.indexOf(Math.max(...worth))));
  }
  if (buttons.includes("Roll dice")) return play(page.locator(".roll"));
  const choice = ["City", "Settlement", "Road:"]
    .map((wish) => buttons.find((name) => name.startsWith(wish)))
    .find((name) => name !== undefined);
  if (choice) return play(page.locator(`.dock button[aria-label="${choice}"]`));
  if (!(await tradeTowardsCity(page)))
    await play(button(page.locator(".turn-buttons"), "End turn"));
}

export async function clickCatanToEnd(page: Page): Promise<void> {
  while (await awaitTurn(page)) await clickCatan(page);
}
