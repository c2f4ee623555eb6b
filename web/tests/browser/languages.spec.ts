import type { Page } from "@playwright/test";
import { waysToRoll } from "../../src/games/catan/model";
import type { Create } from "../../src/protocol/types";
import type { Client } from "./support/client";
import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { clickAndWait, link, log, prompt, spot, waitForTurn } from "./support/page";
import { Reader } from "./support/Reader";
import { startWithWorkersPlaced } from "./support/santorini";

const GAMES: Create[] = [
  { game: "catan", seats: 2, options: { points_to_win: 4 } },
  { game: "santorini", options: { gods: "choose", deck: "all" } },
];

const ENABLED = "button:not([aria-disabled])";

/** What a player presses, most wanted first. */
const CONTROLS = [
  `dialog .dialog-actions ${ENABLED}`,
  `dialog ${ENABLED}.card-button`,
  ".god-card[data-next]",
  ".spot:has(.choice:not(.worker))",
  ".spot",
  `${ENABLED}.roll`,
  `.purchases ${ENABLED}`,
  `${ENABLED}.end-turn`,
];

/** A place in Catan is worth the numbers in its name. */
function worth(label: string): number {
  const numbers = label.replace(/^.*?,/, "").match(/(?<= )\d+\b(?!:)/g) ?? [];
  return numbers.reduce((sum, number) => sum + waysToRoll(Number(number)), 0);
}

async function pressNext(page: Page): Promise<void> {
  const { selector, labels } = await page.evaluate((all) => {
    const selector = all.find((one) => document.querySelector(one)) ?? "no-control";
    return {
      selector,
      labels: [...document.querySelectorAll(selector)].map((one) => one.ariaLabel ?? ""),
    };
  }, CONTROLS);
  const scores = labels.map((label) => (selector === ".spot" ? worth(label) : 0));
  await clickAndWait(page.locator(selector).nth(scores.indexOf(Math.max(...scores))));
}

async function startAgainstBot(player: Client, settings: Create): Promise<string> {
  const table = await player.create({ undo: true, ...settings });
  await player.join(table);
  await player.request({ type: "add_bot", table, level: "medium" });
  return `/t/${table}`;
}

for (const [locale, code] of [
  ["de-AT", "de"],
  ["nl-BE", "nl"],
] as const) {
  test(`a phone in ${locale} plays each game with no English and nothing cut off`, async ({
    visit,
    client,
  }) => {
    const ada = await client("Ada");
    const page = await visit(ada, "/", { ...PHONE, locale });
    const reader = new Reader(page, code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page.getByRole("heading", { name: reader.text("lobby.heading") })).toBeVisible();
    await reader.check("the lobby");
    for (const card of await page.locator(".game-card").all()) {
      await reader.checkDialog(reader.button("lobby.setUp", card), "the table form");
      await reader.checkDialog(reader.button("rules.button", card), "the rules");
    }

    for (const settings of GAMES) {
      await page.goto(await startAgainstBot(ada, settings));
      await expect(reader.button("waiting.start")).toBeVisible();
      await reader.check("the waiting room");
      await reader.button("waiting.start").click();
      while (await waitForTurn(page)) {
        await reader.check(`a turn of ${settings.game}`);
        await pressNext(page);
      }
      await expect(page.getByRole("dialog")).toContainText(reader.text("bot.medium"));
      await reader.check(`the ending of ${settings.game}`);
      await link(page, reader.text("replay.name")).click();
      await reader.button("replay.last").click();
      await reader.check(`the replay of ${settings.game}`);
    }

    await page.goto("/history");
    await expect(link(page, reader.text("replay.name"))).toHaveCount(GAMES.length);
    await reader.check("the history");
    await link(page, reader.text("leaderboard.title")).click();
    await expect(page.getByText(reader.text("leaderboard.nobody"))).not.toHaveCount(0);
    await reader.check("the leaderboard");
  });
}

function languageSwitch(page: Page) {
  return page.locator(".language-switch select:visible");
}

test("a switch in mid-game rewords everything, loses nothing and is remembered @firefox", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const path = await startWithWorkersPlaced(ada, await client("Easy {name}"), ["pan", "atlas"]);
  const page = await visit(ada, path);
  const german = new Reader(page, "de");
  await spot(page, "Select the worker on B2").click();
  await page.getByLabel("Message").fill("half a line");
  expect(await german.englishShown()).toContain("Move to a lit square");

  await languageSwitch(page).selectOption("de");
  await expect(prompt(page)).toHaveText("Zieh auf ein markiertes Feld");
  await expect(page).toHaveTitle("● Du bist dran · Santorini · Parlor");
  await expect(page.getByRole("log", { name: "Verlauf" })).toContainText(
    "Easy {name} setzt einen Arbeiter auf C3",
  );
  await expect(page.getByLabel("Nachricht")).toHaveValue("half a line");
  const shown = await german.englishShown();
  expect(shown.filter((text) => !text.includes("Easy {name}"))).toEqual([]);
  await clickAndWait(spot(page, "Zieh nach A1"));

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await languageSwitch(page).selectOption("");
  await expect(log(page)).toContainText("Ada moved B2 to A1");
});

test("a language that cannot be loaded leaves the page as it is, and says so", async ({
  visit,
  pageErrors,
}) => {
  const page = await visit(null, "/", { ...PHONE, locale: "de" });
  await expect(page.getByLabel("Dein Name")).toHaveValue(/^\p{L}+$/u);
  await page.route("**/assets/nl-*.js", (route) => route.abort());
  await languageSwitch(page).selectOption("nl");
  await expect(page.getByRole("alert")).toContainText("Diese Sprache konnte nicht geladen werden");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("That language could not be loaded");
  await expect(link(page, "History")).toBeVisible();
  ignoreErrors(pageErrors, /ERR_FAILED/);
});
