import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, log, prompt, region, sendChat, spot } from "./support/page";
import { place } from "./support/santorini";
import { checkSmallScreens } from "./support/smallScreens";
import { ending, Game, PLAIN_SANTORINI } from "./support/table";

test("the host changes the settings and locks the table, and guests see it", async ({ visit }) => {
  const host = await visit("Ada");
  await button(region(host, "Catan"), "Set up a table").click();
  await expect(host.getByRole("switch", { name: /^Undo/ })).toBeHidden();
  await button(host, "Create table").click();
  await expect(region(host, "Seats")).toContainText("Undo allowed");
  const path = new URL(host.url()).pathname;
  const guest = await visit("Grace", path, PHONE);
  await expect(button(guest, "Stand up")).toBeVisible();
  await expect(button(guest, /^(Settings|Host tools)$/)).toHaveCount(0);

  await button(host, "Settings").click();
  await host.getByRole("radio", { name: "3" }).check();
  await host.getByText("More options").click();
  await host.getByLabel("Slow game").selectOption("14 days a turn");
  await host.getByRole("switch", { name: /^Undo/ }).uncheck();
  await checkAccessibility(host);
  await checkSmallScreens(host);
  const told = expect(guest.getByRole("alert")).toContainText("The host changed");
  await button(host, "Save").click();
  await told;
  await expect(guest.locator(".waiting-title .tag")).toHaveText(["14 days a turn"]);
  await expect(guest.locator(".seat-list li")).toHaveCount(3);
  await expect(region(guest, "Seats")).toContainText("the third time in a row you forfeit");

  await button(host, "Host tools").click();
  await button(host, "Lock").dblclick();
  await expect(region(guest, "Invitation")).toContainText("The table is locked");
  const newcomer = await visit("Sam", path);
  await expect(newcomer.getByRole("heading")).toHaveText("This table is locked");
  await button(host, "Unlock").click();
  await expect(button(host, "Lock")).toBeVisible();
  await button(newcomer, "Try again").click();
  await button(host.getByRole("dialog"), "Remove Sam").click();
  await expect(button(newcomer, "Sit here")).toBeVisible();

  await button(host, "Close").click();
  await button(host, "Add bot").click();
  await button(host, "Host tools").click();
  await button(host, "Give a seat to Sam").click();
  await button(host, /^Easy bot/).click();
  await expect(button(newcomer, "Stand up")).toBeVisible();
  await expect(newcomer).toHaveURL(path);
  await expect(button(newcomer, "Play here")).toBeHidden();
});

test("a guest keeps a seat over a reload, and frees it by leaving the site", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const table = await ada.create({ game: "catan", seats: 3 });
  await ada.request({ type: "join", table });
  const seats = async () =>
    (await ada.request({ type: "list" })).tables[0]?.seats.map((seat) => seat?.name);
  const page = await visit("Grace", `/t/${table}?watch`);
  await button(page, "Sit here").last().click();
  await expect(button(page, "Stand up")).toBeVisible();
  await page.reload();
  await expect(page.locator(".seat-list li").last()).toContainText("Grace");
  await page.goBack();
  await expect.poll(seats).toEqual(["Ada", undefined, undefined]);
});

test("a pause stops the clock and the board, until a player resumes", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start({ ...PLAIN_SANTORINI, clock: { turn_s: 600 } }, ada, grace);
  await game.playSantorini("B2 D2");
  const [player, watcher] = [await visit(grace, game.path, PHONE), await visit("Sam", game.path)];
  await player.clock.install();
  await expect(spot(player, "Place a worker on A1")).toBeVisible();
  await button(player, "1 watching").click();
  await expect(player.getByRole("dialog").getByRole("listitem")).toHaveText(["Sam"]);
  await button(player, "Close").click();

  await ada.request({ type: "pause", table: game.table });
  for (const page of [player, watcher]) await expect(prompt(page)).toHaveText("Paused by Ada");
  await expect(button(watcher, "Resume")).toBeHidden();
  await expect(player.locator(".spot")).toHaveCount(0);
  const left = await player.getByRole("timer").innerText();
  await player.clock.runFor(3000);
  await expect(player.getByRole("timer")).toHaveText(left);
  await watcher.reload();
  await expect(watcher.getByRole("timer")).toHaveText(left);
  await checkAccessibility(player);
  await checkSmallScreens(player);
  await button(player, "Resume").click();
  await place(player, "A1");
  await expect(log(watcher).locator(".log-note")).toHaveText([
    "Ada paused the game",
    "Grace resumed the game",
  ]);
});

test("an absent player's seat is given away, and earlier moves keep their name", async ({
  server,
  visit,
  client,
}) => {
  await server.stop();
  await server.start("--grace", "1");
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  await game.playSantorini("B2 D2 C3 E5");
  const [host, sam] = [await visit(ada, game.path, PHONE), await visit("Sam", game.path)];
  await expect(prompt(host)).toContainText("worker");
  grace.close();
  await button(host, "Host tools").click();
  await expect(button(host, "Give a seat to Sam")).toBeVisible();
  await checkAccessibility(host);
  await checkSmallScreens(host);
  await button(host, "Give a seat to Sam").click();
  await button(host, /^Grace/).click();
  await expect(region(sam, "Players")).toContainText("The host gave you the seat of Grace.");
  await sam.reload();
  await expect(region(sam, "Players")).toContainText("The host gave you the seat of Grace.");
  const lines = [/Ada/, /Ada/, /^Grace placed/, /^Grace placed/, /^Grace is replaced/];
  await expect(log(sam).locator("p")).toHaveText([...lines, "Sam took over the seat of Grace"]);
  const former = await visit(grace, game.path);
  await expect(region(former, "Players")).toContainText("The host gave your seat to Sam");

  await button(sam, "Resign").click();
  await button(sam.getByRole("dialog"), "Resign").click();
  await expect(ending(former, "Ada wins")).toContainText("Sam resigned");
  await expect(host.locator(".host-tools")).toContainText("only keeps someone out of the chat");
  await former.goto(`/replay/${game.table}?at=3`);
  await expect(log(former).locator("p").last()).toHaveText(/^Grace placed/);
  await expect(former.locator(".player").last()).toContainText("Grace");
  await former.goto(`/replay/${game.table}?at=99`);
  await expect(log(former).locator("p")).toHaveText([...lines, /^Sam took/, /^Sam res/, /wins/]);
});

test("a speaker is banned from the chat, and a rated game has no tools", async ({
  visit,
  client,
}) => {
  const [ada, grace, pest] = [await client("Ada"), await client("Grace"), await client("Pest")];
  const game = await Game.start(PLAIN_SANTORINI, ada, grace);
  await pest.request({ type: "watch", table: game.table });
  await pest.request({ type: "chat", table: game.table, text: "boo" });
  const host = await visit(ada, game.path);
  await sendChat(host, "hello");
  await button(host, "Ban Pest").click();
  await button(host, "Ban").click();
  await expect(host.locator(".chat-line")).toHaveText(["Ada hello"]);

  for (const player of [ada, grace]) await player.request({ type: "quick", game: "santorini" });
  const findRated = async () =>
    (await ada.request({ type: "list" })).tables.find(({ rated }) => rated);
  await expect.poll(findRated).toBeDefined();
  const rated = await findRated();
  const page = await visit(rated?.host === ada.player ? ada : grace, `/t/${rated?.table}`);
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, /^(Host tools|Undo)$/)).toHaveCount(0);
});
