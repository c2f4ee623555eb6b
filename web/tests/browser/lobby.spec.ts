import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import {
  button,
  checkAccessibility,
  clickAndWait,
  link,
  log,
  prompt,
  region,
  sendChat,
  waitForTurn,
} from "./support/page";
import { doubleClick } from "./support/presses";
import { place, startWithWorkersPlaced } from "./support/santorini";

test(
  "a newcomer plays bots in one click, and finds the game again",
  { tag: "@firefox" },
  async ({ visit }) => {
    const page = await visit(null);
    await checkAccessibility(page);
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Play bots now").click();
    await expect(page.locator(".player")).toHaveCount(4);
    await expect(page.locator(".player").first()).toContainText("Ada");
    await waitForTurn(page);
    await expect(prompt(page)).toHaveText("Place your first settlement");
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog")).toContainText("first to 10 points");
    await checkAccessibility(page);
    await page.keyboard.press("Escape");

    await link(page, "Parlor lobby").click();
    await link(region(page, "Your tables"), "Return").click();
    await expect(prompt(page)).toHaveText("Place your first settlement");
  },
);

test("a table is set up, listed live, filled and started", async ({ visit, server }) => {
  const [ada, grace] = [await visit("Ada"), await visit("Grace", "/", PHONE)];
  await button(region(ada, "Catan"), "Set up a table").click();
  await ada.getByRole("radio", { name: "3" }).check();
  await ada.getByLabel("Points to win").selectOption("8");
  await ada.getByLabel("Clock").selectOption("5 min a turn");
  await checkAccessibility(ada);
  await button(ada, "Create table").click();
  await expect(ada.getByLabel("Telnet command", { exact: true })).toHaveValue(
    `telnet localhost ${server.tcpPort}`,
  );
  await expect(button(ada, "Start game")).toHaveAccessibleDescription(/needs two players/);
  await checkAccessibility(ada);

  await expect(region(grace, "Open tables")).toContainText(
    "2 free seats · 5 min a turn · 8 points",
  );
  await checkAccessibility(grace);
  await link(grace, "Join").tap();
  await button(ada, "Remove Grace").click();
  await expect(grace.getByRole("alert")).toContainText("The host freed your seat");
  await grace.reload();
  await button(grace, "Sit here").first().tap();
  await grace.getByLabel("Your name").fill("Hopper");
  await grace.keyboard.press("Enter");
  await expect(region(ada, "Seats")).toContainText("Hopper");
  await checkAccessibility(grace);

  await button(ada, "Add bot").click();
  await button(ada.locator(".seat-list li").last(), /^Remove/).click();
  await ada.getByLabel("Bot level").selectOption("Random");
  await button(ada, "Add bot").click();
  await expect(region(grace, "Seats")).toContainText("Random bot");
  await button(ada, "Start game").click();
  await expect(grace.getByRole("timer")).toHaveText(/^[345]:\d\d$/);
  await expect(grace.getByRole("img", { name: "0 of 8 points" }).first()).toBeVisible();
});

test("a private table is not listed, and can be called off", async ({ visit, client }) => {
  const ada = await visit("Ada");
  await button(region(ada, "Catan"), "Set up a table").click();
  await ada.getByRole("switch", { name: /^Private/ }).check();
  await button(ada, "Create table").click();
  await expect(region(ada, "Seats")).toContainText("Private");
  const sam = await client("Sam");
  const publicTable = await sam.create({ game: "catan" });
  await sam.join(publicTable);
  await expect
    .poll(async () => (await sam.request({ type: "list" })).tables.map(({ table }) => table))
    .toEqual([publicTable]);
  await button(ada, "Call off").click();
  await button(ada.getByRole("dialog"), "Call off").click();
  await expect(ada.getByRole("heading", { name: "This table is closed" })).toBeVisible();
});

test("a quick match is rated, enters both histories, and has a rematch", async ({ visit }) => {
  const [ada, grace] = [await visit("Ada"), await visit("Grace")];
  for (const page of [ada, grace]) await button(region(page, "Santorini"), "Quick match").click();
  await expect(ada.getByRole("timer")).toBeVisible();
  await button(grace, "Resign").click();
  await button(grace.getByRole("dialog"), "Resign").click();
  await expect(ada.getByRole("dialog", { name: "You win!" })).toContainText(/\+\d+.*−\d+/);

  await button(ada, "Rematch").click();
  await button(grace, "Accept rematch").click();
  await expect(grace.locator(".god-picker")).toBeVisible();

  await ada.goto("/history");
  await expect(ada.locator(".table-row")).toContainText(/Won \+\d+/);
  await checkAccessibility(ada);
  await link(ada, "Leaderboard").click();
  await expect(region(ada, "Santorini").locator("tbody a")).toHaveText(["Ada", "Grace"]);
  await expect(region(ada, "Catan")).toContainText("Nobody is rated yet");
  await checkAccessibility(ada);
  await link(ada, "Grace").click();
  await expect(ada.getByRole("heading", { name: "Games of Grace" })).toBeVisible();
  await expect(ada.locator(".table-row")).toContainText(/Lost −\d+/);
});

test("a quick match offers bots when nobody comes, and their rematch starts at once", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const page = await visit(ada);
  await delayWebSocket(page, 300);
  await button(region(page, "Santorini"), "Quick match").click();
  await doubleClick(button(page, "Play bots instead"));
  await clickAndWait(button(page, /^Pan/));
  expect((await ada.request({ type: "hello", token: ada.token })).tables).toHaveLength(1);
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await button(page, "Rematch").click();
  await expect(prompt(page)).toHaveText("Choose your god");
});

test("names and chat stay text, and a speaker can be muted", async ({ visit, client }) => {
  const name = "<img src=x onerror=alert(1)>";
  const [playerWithMarkup, grace] = [await client(name), await client("Grace")];
  const table = await startWithWorkersPlaced(playerWithMarkup, grace, "none");
  const page = await visit(grace);
  await expect(region(page, "Your tables")).toContainText(name);
  await link(page, "Return").click();
  await expect(prompt(page)).toHaveText(`${name} is moving`);
  await expect(log(page)).toContainText(`${name} placed a worker on B2`);

  const other = await visit(playerWithMarkup, table);
  const chat = page.getByRole("log", { name: "Chat" });
  await sendChat(other, "<b>hello</b>");
  await expect(chat).toContainText(`${name} <b>hello</b>`);
  await expect(chat.locator("b")).toHaveCount(0);
  await expect(page.locator("main img")).toHaveCount(0);
  await button(page, `Mute ${name}`).click();
  await sendChat(other, "are you there?");
  await expect(other.getByRole("log", { name: "Chat" })).toContainText("are you there?");
  await sendChat(page, "quiet at last");
  await expect(chat.locator(".chat-line")).toHaveText(["Grace quiet at last"]);
  await button(page, /^Unmute/).click();
  await expect(chat.locator(".chat-line")).toHaveCount(3);
});

test("two people pass one screen, and a hand is covered in between", async ({ visit }) => {
  const page = await visit("Ada");
  await button(region(page, "Catan"), "Set up a table").click();
  await button(page, "Create table").click();
  await button(page, "Pass and play").first().click();
  await page.getByLabel("Their name").fill("Grace");
  await button(page, "Add player").click();
  await button(page, "Start game").click();

  const holders = [];
  for (const pieces of [2, 4, 2]) {
    await expect(prompt(page)).toContainText("Pass the screen to");
    holders.push((await prompt(page).innerText()).split(" ").at(-1));
    await expect(page.locator(".hand")).toBeHidden();
    await page.locator(".handover .primary").click();
    await expect(page.locator(".hand")).toBeVisible();
    for (let piece = 0; piece < pieces; piece++) {
      await waitForTurn(page);
      await clickAndWait(page.locator(".spot").first());
    }
  }
  expect(["Ada,Grace,Ada", "Grace,Ada,Grace"]).toContain(holders.join());
  await page.reload();
  await page.locator(".handover .primary").click();
  await expect(button(page, "Roll dice")).toBeEnabled();
});

test(
  "a second window takes the seat, and the first can take it back",
  { tag: "@firefox" },
  async ({ visit, client }) => {
    const ada = await client("Ada");
    const table = await ada.create({ game: "santorini", options: { gods: "none" } });
    await ada.join(table);
    await (await client("Grace")).join(table);
    await ada.start();
    const first = await visit(ada, `/t/${table}`);
    await place(first, "A1");
    const second = await visit(ada, `/t/${table}`);
    await button(first, "Play here").click();
    await expect(second.getByText("Your seat is open in another window")).toBeVisible();
    await place(first, "A2");
    await expect(log(second)).toContainText("Ada placed a worker on A2");
  },
);

test("a wrong link is explained", async ({ visit, pageErrors }) => {
  const page = await visit("Ada", "/t/nosuchtable");
  await expect(page.getByRole("heading", { name: "This table cannot be opened" })).toBeVisible();
  await page.goto("/replay/k7m2q9xw4d");
  await expect(page.getByRole("heading", { name: "This replay cannot be shown" })).toBeVisible();
  await expect(page.getByText("No finished game has this address.")).toBeVisible();
  await checkAccessibility(page);
  ignoreErrors(pageErrors, /status of 404/);
});

test("an unknown address gets a page with a way home, and status 404", async ({
  visit,
  pageErrors,
}) => {
  const page = await visit("Ada");
  expect((await page.goto("/nope"))?.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await link(page, "Go to the lobby").click();
  await expect(button(page, "Play bots now")).toBeVisible();
  ignoreErrors(pageErrors, /status of 404/);
});

test("running games are found behind 50 waiting tables, and stay fresh", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  await startWithWorkersPlaced(ada, grace, "none");
  for (const name of ["Kim", "Lee", "Max", "Sam"]) {
    const host = await client(name);
    for (let made = 0; made < 13; made++) await host.create({ game: "santorini" });
  }
  const page = await visit("Visitor");
  const running = region(page, "Being played");
  await button(running, "Show running games").click();
  await expect(running).toContainText("Grace");
  await expect(link(region(page, "Open tables"), "Join")).toHaveCount(52);
  await page.mouse.move(0, 0);
  await grace.request({ type: "resign", table: grace.table });
  await expect(running).toContainText("No public game is running");
});

test("a new table does not slide under the mouse", async ({ visit, client }) => {
  const ada = await client("Ada");
  const first = await ada.create({ game: "santorini" });
  const page = await visit("Visitor");
  await link(page, "Join").hover();
  await ada.create({ game: "catan" });
  await startWithWorkersPlaced(await client("Grace"), await client("Sam"), "none");
  await expect(region(page, "Being played")).toContainText("Grace");
  await expect(link(page, "Join")).toHaveAttribute("href", `/t/${first}`);
  await page.mouse.move(0, 0);
  await expect(link(page, "Join")).toHaveCount(2);
});

test("a search that another window takes over stops, and goes on after a reconnect", async ({
  visit,
  client,
  server,
  pageErrors,
}) => {
  const ada = await client("Ada");
  const page = await visit(ada);
  await button(region(page, "Santorini"), "Quick match").click();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await expect(async () => {
    await ada.request({ type: "quick", game: "santorini" });
    await expect(page.getByText("The search has stopped")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(page.getByRole("dialog")).toContainText("another window");
  await checkAccessibility(page);
  await button(page, "Look again").click();
  await server.stop();
  await expect(page.getByText("The search goes on when the connection is back")).toBeVisible();
  await server.start();
  await (await client("Grace")).request({ type: "quick", game: "santorini" });
  await expect(region(page, "Players")).toContainText("Grace");
  ignoreErrors(pageErrors, /WebSocket connection/);
});

test("the history has games that were called off, and those that go on after resigning", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const calledOff = await ada.create({ game: "santorini" });
  await ada.join(calledOff);
  await ada.request({ type: "add_bot", table: calledOff, level: "random" });
  await ada.start();
  await ada.request({ type: "abort", table: calledOff });
  const table = await ada.create({ game: "catan", seats: 3 });
  for (const player of [ada, await client("Grace"), await client("Sam")]) await player.join(table);
  await ada.start();
  await ada.request({ type: "resign", table });

  const page = await visit(ada, "/history");
  const rows = page.locator(".table-row");
  await expect(rows).toHaveText([/Catan Resigned Still being played/, /Santorini Called off/]);
  await link(rows, "Watch").click();
  await expect(region(page, "Players")).toContainText("Grace");
});

test("the history does not credit a player with the win of a seat that they gave up", async ({
  visit,
  client,
}) => {
  const [ada, grace, sam] = [await client("Ada"), await client("Grace"), await client("Sam")];
  const table = await ada.create({ game: "catan", seats: 3 });
  for (const player of [ada, grace, sam]) await player.join(table);
  await ada.start();
  await grace.request({ type: "resign", table });
  const kim = await client("Kim");
  await kim.request({ type: "watch", table });
  await ada.request({ type: "give_seat", table, seat: 1, player: kim.player });
  for (const player of [sam, ada]) await player.request({ type: "resign", table });

  const page = await visit(ada, `/history/${grace.player}`);
  await expect(page.getByRole("heading", { name: "Games of Grace" })).toBeVisible();
  await expect(page.locator(".table-row")).toContainText(
    "Forfeited Kim won · Kim took over from Grace",
  );
});
