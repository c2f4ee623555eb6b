import { count, type View } from "../../src/games/catan/model";
import type { State } from "../../src/protocol/types";
import { ownHand, playUntil, positionOf } from "./support/catan";
import { expect, PHONE, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import { button, checkAccessibility, clickAndWait, log, prompt, region } from "./support/page";
import { doubleClick } from "./support/presses";
import { place } from "./support/santorini";
import { checkSmallScreens, expectApart } from "./support/smallScreens";
import { centreOf, Game, PLAIN_SANTORINI } from "./support/table";

test("a one-click game allows undo", async ({ visit }) => {
  const page = await visit("Ada");
  await button(region(page, "Santorini"), "Play a bot now").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await clickAndWait(page.locator(".god-card[aria-disabled=false]").first());
  await clickAndWait(button(page, "Undo"));
  await expect(log(page).locator("p").last()).toHaveText("Ada took a move back");
  await expect(log(page)).not.toContainText("chose");
});

test("Undo stays in reach while gods are chosen, and so does the header under a toast", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start({ game: "santorini", undo: true }, ada, grace);
  const chooser = (await game.state(0)).due[0] ? grace : ada;
  const page = await visit(chooser, game.path, PHONE);
  await clickAndWait(page.locator(".god-card").last());
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  await clickAndWait(button(page, "Undo"));
  await expect(log(page)).toContainText("took a move back");

  await page.evaluate(() => scrollTo(0, 0));
  await (chooser === ada ? grace : ada).request({ type: "chat", table: game.table, text: "Hi" });
  await expectApart(page.locator(".toast"), page.locator(".header"));
});

test("a double click takes one move back, and the other player is told", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const game = await Game.start({ ...PLAIN_SANTORINI, undo: true }, ada, grace);
  const [page, other] = [await visit(ada, game.path), await visit(grace, game.path, PHONE)];
  await delayWebSocket(page);
  const before = await centreOf(button(page, "Undo"));
  await place(page, "B2", "D2");
  await expect(prompt(other)).toContainText("worker");
  expect(await centreOf(button(page, "Undo"))).toEqual(before);
  await expect(button(other, "Undo")).toBeDisabled();
  const told = expect(other.getByRole("alert")).toHaveText("Ada took a move back.");
  await doubleClick(button(page, "Undo"));
  await told;
  await place(page, "A1");
  await expect(log(other).locator("p")).toHaveText([/on B2/, /took a move back/, /on A1/]);
  await checkAccessibility(other);
  await checkSmallScreens(other);

  await place(other, "C3");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("an undo drops a half-made pick, and replays no animation or sound", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const options = { points_to_win: 15, discard_limit: 20 };
  const game = await Game.start({ game: "catan", undo: true, options }, ada, grace);
  const canBuildTwoRoads = (state: State) => {
    const { view, me } = positionOf(state);
    return view.phase === "main" && count(me.hand, "wood") > 1 && count(me.hand, "brick") > 1;
  };
  const { seat } = await game.playCatan(canBuildTwoRoads);
  const page = await visit(seat ? grace : ada, game.path, { reducedMotion: "no-preference" });
  await button(page, /^Road:/).click();
  await clickAndWait(page.locator(".spot").first());
  await button(page, /^Road:/).click();
  await expect(button(page, "Cancel")).toBeVisible();
  await clickAndWait(button(page, "Undo"));
  await expect(log(page).locator("p").last()).toContainText("took a move back");
  await expect(page.locator(".spot")).toHaveCount(0);

  await button(page, "Sound").click();
  const notesPlayed = await page.evaluateHandle(() => {
    const played = { count: 0 };
    OscillatorNode.prototype.start = () => {
      played.count++;
    };
    OscillatorNode.prototype.stop = () => undefined;
    return played;
  });
  await clickAndWait(button(page, "End turn"));
  const running = page.evaluate(
    () =>
      new Promise<number>((done) => {
        new MutationObserver(() => {
          const dice = document.querySelector(".dice.this-turn");
          if (dice) done(dice.getAnimations({ subtree: true }).length);
        }).observe(document.body, { subtree: true, attributes: true });
      }),
  );
  await clickAndWait(button(page, "Undo"));
  expect(await running).toBe(0);
  await clickAndWait(button(page, "End turn"));
  // A move is one note, so these are the two ends of the turn.
  await expect.poll(() => notesPlayed.evaluate(({ count }) => count)).toBe(2);
});

test("on a shared screen Undo names the player, and uncovers no hand", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const game = await Game.start({ game: "catan", undo: true, clock: { turn_s: 600 } }, ada, ada);
  await game.playCatan(({ view, seat }) => seat === 0 && (view as View).phase === "main");
  await game.act(0, { do: "end_turn" });
  const page = await visit(ada, game.path, PHONE);
  await button(page, "Show Grace's cards").click();
  await expect(ownHand(page)).toBeVisible();
  await clickAndWait(button(page, "Undo Ada's move"));
  await expect(prompt(page)).toHaveText("Pass the screen to Ada");
  await expect(page.locator(".hand")).toBeHidden();
  await checkAccessibility(page);
});

test("a card's dialog closes when its hand is covered", async ({ visit, client }) => {
  const ada = await client("Ada");
  const { me } = await playUntil([ada, ada], ({ me }) => me.card_count > 0);
  const page = await visit(ada, `/t/${ada.table}`);
  await button(page, `Show ${me.seat ? "Grace" : "Ada"}'s cards`).click();
  await page.locator(".hand .card-button").first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await ada.request({ type: "pause", table: ada.table });
  await expect(prompt(page)).toHaveText("Paused by Ada");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".hand")).toBeHidden();
});
