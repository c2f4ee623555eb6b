import type { Page } from "@playwright/test";
import type { Create } from "../../src/protocol/types";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, log, prompt, region, spot } from "./support/page";
import { centreOf, ending, Game, PLAIN_SANTORINI, restartWithShortGrace } from "./support/table";

const WORKERS = "B2 D2 C3 E5";
/** After these Ada stands on level 2 at A2, and is to move. */
// prettier-ignore
const TO_LEVEL_2 = ["B2 A1 A2", "E5 E4 E5", "A1 A2 A1", "E4 D4 E5", "A2 A1 A2", "D4 E4 E5", "A1 A2 A1", "E4 D4 D5"];
const TO_LEVEL_3 = [...TO_LEVEL_2, "A2 A1 A2", "D4 E4 D5"];

interface Case {
  settings: Create;
  /** Plays until Ada's winning turn. */
  prepare: (game: Game) => Promise<void>;
  lastTurn: string;
  why: RegExp;
}

const SANTORINI_ENDINGS: Case[] = [
  {
    settings: PLAIN_SANTORINI,
    prepare: (game) => game.playSantorini(WORKERS, ...TO_LEVEL_3),
    lastTurn: "A1 A2",
    why: /third level/,
  },
  {
    settings: { game: "santorini", options: { gods: ["pan", "atlas"] } },
    prepare: (game) => game.playSantorini(WORKERS, ...TO_LEVEL_2),
    lastTurn: "A2 B1",
    why: /Pan/,
  },
  {
    settings: PLAIN_SANTORINI,
    prepare: (game) =>
      game.playSantorini("B2 C2 A1 B1", "B2 B3 A2", "B1 B2 C1", "B3 A3 A2", "B2 B1 C1"),
    lastTurn: "A3 B2 B3",
    why: /Grace .*no move/,
  },
];

async function expectEnding(page: Page, title: string, why: RegExp): Promise<void> {
  await expect(ending(page, title).locator("> p")).toHaveText(why);
  await page.keyboard.press("Escape");
  await expect(prompt(page)).toContainText(title);
  await expect(prompt(page)).toContainText(why);
  await expect(log(page).locator("p").last()).toContainText(why);
}

test("each ending of Santorini names the winner and the reason to every viewer", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const [loser, spectator, adaPage] = [await visit(grace), await visit("Sam"), await visit(ada)];
  for (const { settings, prepare, lastTurn, why } of SANTORINI_ENDINGS) {
    const [game, shared] = [
      await Game.start(settings, ada, grace),
      await Game.start(settings, ada, ada),
    ];
    await Promise.all([prepare(game), prepare(shared)]);
    await Promise.all([loser.goto(game.path), spectator.goto(game.path)]);
    for (const page of [loser, spectator]) await expect(prompt(page)).toContainText("Ada");
    for (const one of [game, shared]) await one.moveAndBuild(0, lastTurn);
    await adaPage.goto(shared.path);
    await Promise.all(
      [loser, spectator, adaPage].map((page) => expectEnding(page, "Ada wins", why)),
    );
    // The winner was away, and opens the table afterwards.
    await adaPage.goto(game.path);
    await expectEnding(adaPage, "You win!", why);
  }
});

test("each ending of Catan shows places and scores to every viewer", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const [adaPage, gracePage, spectator] = [
    await visit(ada),
    await visit(grace),
    await visit("Sam"),
  ];
  for (const [options, why] of [
    [{ points_to_win: 3 }, /points/],
    [{ max_turns: 10 }, /turns ran out/],
  ] as const) {
    const game = await Game.start({ game: "catan", options }, ada, grace);
    await spectator.goto(game.path);
    const winners = (await game.playCatan()).result?.winners ?? [];
    const title =
      winners.length > 1 ? "Ada and Grace share the win" : `${winners[0] ? "Grace" : "Ada"} wins`;
    await gracePage.goto(game.path);
    // The seed makes it the same game.
    const shared = await Game.start({ game: "catan", options }, ada, ada);
    await shared.playCatan();
    await adaPage.goto(shared.path);
    await expect(spectator.locator(".scores td.place")).toHaveText([
      "1",
      winners.length > 1 ? "1" : "2",
    ]);
    await expect(spectator.locator(".scores .won")).toHaveCount(winners.length);
    await Promise.all([
      expectEnding(spectator, title, why),
      expectEnding(adaPage, title, why),
      expectEnding(gracePage, title === "Grace wins" ? "You win!" : title, why),
    ]);
  }
});

test("a resignation and a game called off say so, also on a shared screen", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  const [loser, spectator] = [await visit(grace, game.path, PHONE), await visit("Sam", game.path)];
  await expect(region(spectator, "Players")).toContainText("so you are watching");
  await button(loser, "Resign").click();
  await expect(loser.getByRole("dialog")).toContainText("after 1 min a bot plays for you");
  await button(loser.getByRole("dialog"), "Resign").click();
  await expect(loser.locator(".scores tbody tr")).toHaveText([
    /1.*Ada.*Winner/,
    /2.*Grace.*Resigned/,
  ]);
  await checkAccessibility(loser);
  const page = await visit(ada, game.path);
  await expectEnding(loser, "Ada wins", /Grace resigned/);
  await expectEnding(spectator, "Ada wins", /Grace resigned/);
  await expectEnding(page, "You win!", /Grace resigned/);
  await button(loser, "Result").click();
  await expect(link(ending(loser, "Ada wins"), "Replay")).toBeVisible();

  await page.goto((await Game.start(PLAIN_SANTORINI, ada, ada)).path);
  await button(page, "Resign").click();
  await button(page, "Resign as Grace").click();
  await expectEnding(page, "Ada wins", /Grace resigned/);

  const calledOff = await Game.start(PLAIN_SANTORINI, ada, ada);
  await Promise.all([page.goto(calledOff.path), spectator.goto(calledOff.path)]);
  await expect(prompt(spectator)).toContainText("Ada");
  await button(page, "Call off").click();
  await button(page.getByRole("dialog"), "Call off").click();
  for (const one of [page, spectator]) await expectEnding(one, "Game called off", /Nobody wins/);
});

test("the bot in a resigned seat reaches the goal, and is not called the winner", async ({
  visit,
  client,
}) => {
  const [ada, grace, alan] = [await client("Ada"), await client("Grace"), await client("Alan")];
  const game = await Game.start({ game: "catan", options: { points_to_win: 3 } }, ada, grace, alan);
  await game.resign(2);
  // The other two never build, so only the bot can reach three points.
  const idle = ({ legal }: { legal: { do: string }[] }) =>
    (legal.find((action) => ["roll", "end_turn"].includes(action.do)) ?? legal[0]) as never;
  await Promise.all([ada.playToEnd(idle), grace.playToEnd(idle)]);
  const page = await visit(alan, game.path);
  await expect(page.locator(".scores tbody tr").last()).toHaveText(/3.*Alan.*Resigned/);
  await expectEnding(page, "Ada and Grace share the win", /Alan resigned. The best of the others/);
  await expect(log(page)).toContainText("The bot in the seat of Alan reached the goal");
  await expect(log(page)).not.toContainText("won with");
});

test("a player whose stand-in has won is told so", async ({ server, visit, client }) => {
  await restartWithShortGrace(server);
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  await game.playSantorini(WORKERS, ...TO_LEVEL_3);
  ada.close();
  const loser = await visit(grace, game.path);
  await expect(ending(loser, "Ada wins")).toContainText("Bot stood in");
  const page = await visit(ada, game.path);
  await expect(ending(page, "You win!")).toContainText("A bot finished the game for you.");
});

test("a ban ends a game of two, and says so", { tag: "@firefox" }, async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  const [host, banned] = [await visit(ada, game.path), await visit(grace, game.path)];
  await expect(prompt(banned)).toContainText("Ada");
  await button(host, "Host tools").click();
  await button(host, "Ban Grace").click();
  await expect(host.getByRole("dialog", { name: "Ban Grace?" })).toContainText("the game ends");
  await button(host, "Ban").click();
  await expect(host.locator(".scores tbody tr")).toHaveText([/Ada.*Winner/, /Grace.*Banned/]);
  await expectEnding(host, "You win!", /Grace was banned by the host/);
  await expect(banned.getByRole("heading")).toHaveText("You are banned from this table");
  await expect(banned.getByRole("alert")).toBeHidden();
});

test("a game that nobody came back to says so", async ({ server, visit, client }) => {
  await server.stop();
  await server.start("--expire-after", "1s");
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  for (const player of [ada, grace]) await player.request({ type: "unwatch", table: game.table });
  await expect.poll(async () => (await ada.request({ type: "history" })).games).toHaveLength(1);
  await expectEnding(await visit(ada, game.path), "Game called off", /Nobody came back/);
});

test("whoever never showed at a rated game is named as having stayed away", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  for (const player of [ada, grace]) await player.request({ type: "quick", game: "santorini" });
  const { table } = await grace.stateFrom(0);
  await grace.request({ type: "unwatch", table });
  await ada.request({ type: "leave", table });
  const page = await visit(grace, `/t/${table}`);
  await expect(page.locator(".scores tr", { hasText: "Grace" })).toContainText("Stayed away");
  await expectEnding(page, "Game called off", /Grace stayed away. Nobody wins, and no rating/);
});

test("clicks and keys meant for the last move do not leave through the ending", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  await game.playSantorini(WORKERS, ...TO_LEVEL_3);
  const page = await visit(ada, game.path, { reducedMotion: "no-preference" });
  await spot(page, "Select the worker on A1").click();
  // Tests the dialog in the moment in which it opens, however slow the machine is.
  const lobbyWasHit = page.evaluate(
    () =>
      new Promise<boolean>((done) => {
        new MutationObserver(() => {
          const lobby = document.querySelector(".ending a");
          const box = lobby?.getBoundingClientRect();
          if (box) done(document.elementFromPoint(box.x + 20, box.y + 20) === lobby);
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await page.mouse.dblclick(...(await centreOf(spot(page, "Move to A2"))));
  expect(await lobbyWasHit).toBe(false);
  await link(page, "Lobby").click({ trial: true });
  await page.keyboard.press("Enter");
  await expect(ending(page, "You win!")).toBeVisible();
  await link(page, "Lobby").click();
  await expect(page).toHaveURL("/");
});
