import type { Page } from "@playwright/test";
import type { Client } from "./support/client";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, log, prompt, region, spot } from "./support/page";
import { boxOf } from "./support/smallScreens";
import { place } from "./support/santorini";
import { centreOf, ending, Game, PLAIN_SANTORINI, restartWithShortGrace } from "./support/table";

async function seatedAt(client: Client, table: string): Promise<(string | undefined)[]> {
  const { tables } = await client.request({ type: "list" });
  return tables.find((one) => one.table === table)?.seats.map((seat) => seat?.name) ?? [];
}

test("a bot is called for a silent player, who is told and takes the seat back", async ({
  server,
  visit,
  client,
}) => {
  await restartWithShortGrace(server);
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start({ ...PLAIN_SANTORINI, absent: "wait" }, ada, grace);
  await game.playSantorini("B2 D2");
  const silent = await visit(grace, game.path, PHONE);
  // Taking the seat over starts the server's wait again.
  await expect(spot(silent, "Place a worker on A1")).toBeVisible();
  const host = await visit(ada, game.path);
  await button(host, "Call a bot for Grace").click();
  await expect(log(host)).toContainText("Grace is replaced by a bot");
  await expect(log(host).locator("p", { hasText: "by a bot" }).last()).toContainText(
    "Grace placed",
  );
  await expect(prompt(silent)).toContainText("Ada");
  await expect(region(silent, "Players")).toContainText("A bot is playing for you.");
  await checkAccessibility(silent);
  await button(silent, "Take the seat back").click();
  await expect(log(host)).toContainText("Grace took the seat back");

  await silent.reload();
  await button(silent, "See the moves").click();
  await expect(silent.getByRole("dialog").locator("p")).toHaveText([
    /Grace placed/,
    /Grace placed/,
  ]);
  await button(silent, "Close").click();
  await expect(button(silent, "See the moves")).toBeHidden();

  await link(silent, "Parlor lobby").click();
  await expect(region(host, "Players")).toContainText("Grace is away. The game waits for them.");
  await expect(region(silent, "Your tables")).toContainText("Ada");
});

test("a rated game can be called off until both have moved", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  for (const player of [ada, grace]) await player.request({ type: "quick", game: "santorini" });
  const page = await visit(grace, `/t/${(await grace.stateFrom(0)).table}`);
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText("your clock keeps running");
  await button(page, "Cancel").click();
  await button(page, "Call off").click();
  await button(page.getByRole("dialog"), "Call off").click();
  await expect(ending(page, "Game called off")).toContainText("no rating changes");
});

test("a rematch is offered, declined, withdrawn, and accepted after a reload", async ({
  visit,
  client,
}) => {
  const players = [await client("Ada"), await client("Grace")] as const;
  const game = await Game.start(PLAIN_SANTORINI, ...players);
  await game.resign(1);
  const [ada, grace] = [await visit(players[0], game.path), await visit(players[1], game.path)];
  const status = (page: Page) => page.locator(".rematch-status");

  const before = await centreOf(link(grace, "Lobby"));
  await button(ada, "Rematch").dblclick();
  await expect(status(ada)).toContainText("Waiting for Grace to accept.");
  await expect(status(grace)).toContainText("Ada offered a rematch.");
  expect(await centreOf(link(grace, "Lobby"))).toEqual(before);
  await button(grace, "Decline").click();
  await expect(status(ada)).toContainText("Grace declined the rematch.");

  await button(grace, "Rematch").click();
  await button(grace, "Withdraw").click();
  await expect(status(ada)).toContainText("Grace withdrew the rematch.");

  await button(grace, "Rematch").click();
  await expect(status(grace)).toContainText("Waiting for Ada");
  await link(grace, "Lobby").click();
  await expect(status(ada)).toContainText("Grace withdrew the rematch.");
  await grace.goBack();

  await button(ada, "Rematch").click();
  await expect(status(ada)).toContainText("Waiting for Grace");
  await ada.reload();
  await expect(status(ada)).toContainText("Waiting for Grace");
  await button(grace, "Accept rematch").click();
  // The first move has gone round.
  await place(grace, "A1");
  await expect(log(ada)).toContainText("Grace placed a worker on A1");
  await expect(ada).not.toHaveURL(game.path);
});

test("an offer of a rematch lapses when its maker has gone", async ({ server, visit, client }) => {
  await restartWithShortGrace(server);
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  await game.resign(1);
  await ada.request({ type: "rematch", table: game.table, sit: true });
  const page = await visit(grace, game.path);
  await expect(page.locator(".rematch-status")).toContainText("Ada offered a rematch.");
  ada.close();
  await expect(page.locator(".rematch-status")).toContainText("The rematch lapsed");
});

test("a spectator stays one, and Join then Back frees the seat", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const table = await ada.create(PLAIN_SANTORINI);
  await ada.join(table);
  const page = await visit("Sam");
  await link(page, "Join").click();
  await expect(region(page, "Seats")).toContainText("Sam");
  await page.goBack();
  await expect.poll(() => seatedAt(ada, table)).toEqual(["Ada", undefined]);

  await grace.join(table);
  await page.goForward();
  await expect(page.getByText("This table is full, so you are watching.")).toBeVisible();
  await grace.request({ type: "leave", table });
  await page.reload();
  await expect(button(page, "Sit here")).toBeVisible();
  await link(page, "Parlor lobby").click();
  await page.goBack();
  await expect(button(page, "Sit here")).toBeVisible();
  await expect.poll(() => seatedAt(ada, table)).toEqual(["Ada", undefined]);
});

test("a chat draft survives the start, and a long line leaves a phone's board in view", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const table = await ada.create(PLAIN_SANTORINI);
  await ada.join(table);
  const page = await visit("Grace", `/t/${table}`, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await page.getByLabel("Message").fill("Good lu");
  await ada.start();
  await expect(prompt(page)).toContainText("Ada");
  await page.keyboard.type("ck");
  await expect(page.getByLabel("Message")).toHaveValue("Good luck");

  await page.evaluate(() => scrollTo(0, 0));
  await ada.request({ type: "chat", table, text: "word ".repeat(99) });
  await expect(page.locator(".toast")).toContainText("Ada: word");
  expect((await boxOf(page.locator(".toast"))).height).toBeLessThan(120);
});

test("the table fits a phone on its side, a narrow one and large text", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const game = await Game.start({ ...PLAIN_SANTORINI, clock: { turn_s: 600 } }, ada, ada);
  const page = await visit(ada, game.path, { ...PHONE, viewport: { width: 844, height: 390 } });
  for (const part of [page.locator(".board-area"), prompt(page), page.getByRole("timer")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 320, height: 568 });
  for (const fontSize of ["100%", "200%"]) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    const cutOff = await page.evaluate(() =>
      [...document.querySelectorAll(":is(header, .prompt, .chat form) > *, .player, .log")]
        .filter((part) => part.getBoundingClientRect().right > 320)
        .map((part) => part.outerHTML),
    );
    expect(cutOff).toEqual([]);
  }
});

test("with a slow round trip a second click or Enter does nothing", async ({ visit, client }) => {
  const ada = await client("Ada");
  const game = await Game.start(PLAIN_SANTORINI, ada, ada);
  const page = await visit(ada);
  let acts = 0;
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (String(message).includes('"act"')) acts++;
      setTimeout(() => server.send(message), 300);
    });
  });
  await page.goto(game.path);
  await spot(page, "Place a worker on A1").focus();
  // The second Enter comes in the moment in which the answer is shown.
  const repeated = page.evaluate(
    () =>
      new Promise<void>((done) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector("main")?.dataset.seq !== "1") return;
          observer.disconnect();
          const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
          document.querySelector(".spot")?.dispatchEvent(enter);
          done();
        });
        observer.observe(document.body, { subtree: true, attributes: true });
      }),
  );
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await repeated;
  await spot(page, "Place a worker on C3").dblclick();
  await expect(log(page).locator("p")).toHaveText([/on A1/, /on C3/]);
  expect(acts).toBe(2);
});
