// The examples' servers, which `cargo test` builds.
import type { Page } from "@playwright/test";
import type { AnyAction, Create } from "../../src/protocol/types";
import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, log, prompt, region } from "./support/page";
import { ending, Game } from "./support/table";
import { playByTelnet } from "./support/telnet";

const SMALL_BOARD = { game: "connect_four", options: { columns: 4, rows: 4 } } as unknown as Create;
const DICE_RACE = { game: "dice_race" } as unknown as Create;
/** The columns of a game that fills the small board. */
const DRAWN_GAME = [1, 2, 1, 2, 3, 4, 3, 4, 2, 1, 2, 1, 4, 3, 4, 3];

const drop = (column: number) => ({ do: "drop", column }) as unknown as AnyAction;
const textBoard = (page: Page) => page.getByRole("group", { name: "Board" });

test.describe("Connect Four", () => {
  test.use({ example: "connect_four" });

  test("is set up from the catalog, and played on a phone against telnet", async ({
    server,
    visit,
  }) => {
    const page = await visit("Ada", "/", PHONE);
    await expect(region(page, "Santorini")).toBeVisible();
    await button(region(page, "Connect Four"), "Set up a table").click();
    await page.getByLabel("Columns").selectOption("5");
    await button(page, "Create table").click();
    await expect(page.getByText("Columns: 5").first()).toBeAttached();
    const table = page.url().split("/t/")[1] ?? "";
    const gameOver = playByTelnet(server.tcpPort, "Grace", table);
    await expect(page.getByText("Grace").first()).toBeVisible();
    await button(page, "Start game").click();
    await expect(textBoard(page)).toContainText("1 2 3 4 5\n\nX Ada\nO Grace");
    await checkAccessibility(page);
    // The other player always takes the first column.
    for (const column of [2, 3, 4, 5]) {
      await button(page, `Drop ${column}`).tap();
      await expect(log(page)).toContainText(`Ada plays “drop ${column}”`);
    }
    await expect(ending(page, "You win!")).toBeVisible();
    expect(await gameOver).toContain("Ada wins.");
  });

  test("ends in a draw for a watcher, the history and the replay", async ({ client, visit }) => {
    const ada = await client("Ada");
    const game = await Game.start(SMALL_BOARD, ada, await client("Grace"));
    const page = await visit("Watcher", `${game.path}?watch`);
    await expect(prompt(page)).toHaveText("Waiting for Ada");
    for (const [turn, column] of DRAWN_GAME.entries()) await game.act(turn % 2, drop(column));
    await link(ending(page, "A draw"), "Replay").click();
    await expect(textBoard(page)).toContainText(". . . .");
    await button(page, "Next move").click();
    await expect(textBoard(page)).toContainText("X . . .");
    await expect(button(page, "Analyse this game")).toHaveCount(0);
    await page.goto(`/history/${ada.player}`);
    await expect(page.getByRole("main")).toContainText(/draw/i);
  });

  test("stays in the lists of a server that lacks it", async ({ server, client, visit }) => {
    const [ada, grace] = [await client("Ada"), await client("Grace")];
    await (await Game.start(SMALL_BOARD, ada, grace)).resign(1);
    const game = await Game.start(SMALL_BOARD, ada, grace);
    await ada.request({ type: "create_tournament", name: "Cup", game: SMALL_BOARD.game });
    await server.stop("SIGTERM");
    server.example = undefined;
    await server.start();
    await expect
      .poll(() => server.printed)
      .toContain("games of connect_four, which this server does not offer");
    const page = await visit(ada);
    await expect(region(page, "Your tables")).toContainText("connect_four");
    await expect(region(page, "Santorini")).toBeVisible();
    for (const [path, text] of [
      ["/history", "Grace"],
      ["/tournaments", "Cup"],
      [game.path, "kept"],
    ] as const) {
      await page.goto(path);
      await expect(page.getByRole("main")).toContainText(text);
    }
  });
});

test.describe("Dice Race", () => {
  test.use({ example: "dice_race" });

  test("draws its own board, which hides the cards on a shared screen", async ({
    client,
    visit,
  }) => {
    const ada = await client("Ada");
    const game = await Game.start(DICE_RACE, ada, ada);
    const page = await visit(ada, game.path, PHONE);
    await expect(textBoard(page)).toContainText("[?][?] Ada");
    await expect(page.locator(".own-board")).toBeHidden();
    await page.locator(".handover .button").first().click();
    await expect(page.locator(".own-board b")).toHaveText([/\d/, /\d/, "?", "?"]);
    await expect(page.locator(".own-board b").first()).toHaveCSS("border-radius", "6px");
    await expect(page.locator(".generic-actions")).toHaveCount(0);
    await button(page, "Roll the die").tap();
    await expect(page.locator(".own-board")).toBeHidden();
    await expect(page.locator(".generic-score").first()).toHaveText(/^[1-6] points?$/);
    const html = await (await page.request.get("/")).text();
    expect(html).toContain('name="games" content="dice_race"');
    await page.goto("/");
    await expect(page.locator(".game-card h2")).toHaveText(["Dice Race"]);
  });

  test("falls back on the text board if its own fails", async ({ visit, pageErrors }) => {
    const page = await visit("Ada");
    const body = 'export function draw() { throw new Error("planted"); }';
    await page.route("**/board.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
    await button(page, "Play a bot now").click();
    await expect(page.getByRole("alert")).toContainText("shown as text");
    await expect(textBoard(page)).toContainText(/\[\d\]\[\d\] Ada/);
    await button(page, "Hint").click();
    await expect(prompt(page)).toHaveText(/^Hint: (roll|play \d)$/);
    await expect(page.locator(".generic-actions .primary")).toHaveCount(1);
    ignoreErrors(pageErrors, /planted/);
  });
});
