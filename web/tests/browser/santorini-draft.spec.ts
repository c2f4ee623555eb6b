import { ADVANCED_CARDS, CARDS, mayMeet } from "../../src/games/santorini/cards";
import pairings from "../../src/games/santorini/pairings.json" with { type: "json" };
import { oddsOf } from "../../src/games/santorini/pairings";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, clickAndWait, log, prompt, region } from "./support/page";
import { startGame } from "./support/santorini";
import { checkSmallScreens } from "./support/smallScreens";

test("a draft from all thirty gods, by keyboard and on a phone", async ({ visit }) => {
  const ada = await visit("Ada", "/", PHONE);
  await button(region(ada, "Santorini"), "Set up a table").tap();
  await ada.getByRole("radio", { name: "All 30" }).check();
  await ada.getByRole("radio", { name: "Draft" }).check();
  await checkSmallScreens(ada);
  await button(ada, "Create table").click();
  const link = await ada.getByLabel("Invitation link", { exact: true }).inputValue();
  const grace = await visit("Grace", link);
  await expect(region(ada, "Seats")).toContainText("Grace");
  await button(ada, "Start game").click();

  await expect(prompt(ada)).toHaveText("Grace is offering two gods");
  await checkSmallScreens(ada);
  await expect(prompt(grace)).toHaveText("Offer two gods. Your opponent takes one");
  const cards = grace.locator(".god-card:visible");
  await expect(cards).toHaveCount(30);
  await clickAndWait(button(grace, /^Circe/));
  await expect(prompt(grace)).toHaveText("Offer a second god, to face Circe");
  await expect(button(ada, /^Circe/)).toContainText("On offer");
  await expect(region(grace, "Players")).toContainText("Circe On offer");
  await button(grace, /^Eros/).click({ force: true });
  await expect(grace.getByRole("alert")).toHaveText("Eros never plays against Circe.");
  await checkAccessibility(grace);
  await grace.getByLabel("Find a god").fill(" ZEU");
  await expect(cards).toHaveCount(1);
  await grace.keyboard.press("ArrowDown");
  await expect(button(grace, /^Zeus/)).toBeFocused();
  await grace.keyboard.press("Enter");

  await expect(prompt(ada)).toHaveText("Take one god. Your opponent gets the other");
  await expect(ada.locator(".god-card")).toHaveText([/^Circe/, /^Zeus/]);
  await checkSmallScreens(ada);
  await button(ada, /^Zeus/).tap();
  await expect(log(grace).locator("p")).toHaveText([
    "Grace offered Circe",
    "Grace offered Zeus",
    "Ada plays as Zeus",
    "Grace plays as Circe",
  ]);
  await expect(prompt(ada)).toHaveText("Place your first worker");
});

test("the form and the picker warn of a lopsided pairing", async ({ visit, client }) => {
  const [lopsided] = CARDS.flatMap((weak) =>
    ADVANCED_CARDS.flatMap((strong) => {
      const odds = oddsOf(pairings, strong.god, 1, weak.god);
      const found = odds?.verdict === "lopsided" && odds.percent > 50;
      return found && mayMeet(weak.god, strong.god) ? { weak, strong, ...odds } : [];
    }),
  );
  if (!lopsided) throw new Error("no pairing in the table is lopsided for the second player");
  const { weak, strong, percent } = lopsided;
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const page = await visit(grace);
  await button(region(page, "Santorini"), "Set up a table").click();
  await page.getByRole("radio", { name: "Fixed" }).check();
  // Each list leaves out the god of the other.
  await page.getByLabel("Second player").selectOption("No god");
  await page.getByLabel("First player").selectOption(weak.name);
  await page.getByLabel("Second player").selectOption(strong.name);
  await expect(page.getByRole("dialog")).toContainText(strong.power);
  await expect(page.getByRole("dialog")).toContainText(`the second player wins ${percent}%`);

  await page.goto(await startGame([ada, grace], "choose", { deck: "all" }));
  await ada.act({ do: "choose", god: weak.god });
  await expect(button(page, new RegExp(`^${strong.name} `))).toContainText(
    `Lopsided: wins ${percent}%`,
  );
});
