import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, link, region } from "./support/page";

const SCREENS = [
  { name: "a phone on its side", width: 844, height: 390, fontSize: "100%" },
  { name: "a narrow phone", width: 320, height: 568, fontSize: "100%" },
  { name: "a phone with large text", width: 390, height: 844, fontSize: "200%" },
];

/** The texts and controls that reach past the screen's sides or out of their box. */
function findCutOff(): string[] {
  const checked = "a, button, input, select, h1, h2, p, td, .tag, .panel, dialog";
  return [...document.querySelectorAll(checked)]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const box = element.parentElement?.closest("dialog, .panel")?.getBoundingClientRect();
      const inside = element.matches("dialog") || !box ? { left: 0, right: innerWidth } : box;
      const overflows =
        !element.matches("input, select") && element.scrollWidth > element.clientWidth + 1;
      return width > 1 && (left < inside.left - 1 || right > inside.right + 1 || overflows);
    })
    .map((element) => element.outerHTML.slice(0, 120));
}

/** The header's controls that lie over one another. */
function findOverlaps(): string[] {
  const parts = [...document.querySelectorAll(".header :is(a, button, h1):not(dialog *)")];
  const boxes = parts.map((part) => ({
    part,
    box: (part.querySelector(".icon") ?? part).getBoundingClientRect(),
  }));
  return boxes
    .filter(({ box: a }, index) =>
      boxes
        .slice(0, index)
        .some(
          ({ box: b }) =>
            a.left < b.right - 1 &&
            b.left < a.right - 1 &&
            a.top < b.bottom - 1 &&
            b.top < a.bottom - 1,
        ),
    )
    .map(({ part }) => part.outerHTML.slice(0, 120));
}

async function expectToFit(page: Page, what: string): Promise<void> {
  for (const { name, fontSize, ...size } of SCREENS) {
    await page.setViewportSize(size);
    await page.evaluate((value) => (document.documentElement.style.fontSize = value), fontSize);
    expect.soft(await page.evaluate(findCutOff), `${what} on ${name}`).toEqual([]);
    expect.soft(await page.evaluate(findOverlaps), `the header of ${what} on ${name}`).toEqual([]);
  }
}

test("the lobby's pages and the waiting room fit every screen", async ({ visit, client }) => {
  const [ada, other] = [await client("Ada"), await client("Wolfeschlegelsteinhausenberger")];
  for (const player of [ada, other]) await player.request({ type: "quick", game: "santorini" });
  for (let seq = 0; seq < 4; seq++) {
    const [first, second] = [await ada.stateFrom(seq), await other.stateFrom(seq)];
    const [mover, { table, legal }] = first.legal.length > 0 ? [ada, first] : [other, second];
    await mover.request({ type: "act", table, action: legal[0] });
  }
  await ada.request({ type: "resign", table: (await ada.stateFrom(0)).table });
  await other.join(await other.create({ game: "catan", clock: { turn_s: 90 } }));

  const page = await visit(ada);
  await expect(link(page, "Join")).toBeVisible();
  await expectToFit(page, "the lobby");
  await link(page, "History").click();
  await expect(link(page, "Replay")).toBeVisible();
  await expectToFit(page, "the history");
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText("Provisional");
  await expectToFit(page, "the leaderboard");
  await link(page, "Play").click();
  await button(region(page, "Catan"), "Quick match").click();
  await expectToFit(page, "the quick match dialog");
  await button(page, "Stop looking").click();
  await button(region(page, "Catan"), "Set up a table").click();
  await expectToFit(page, "the table dialog");
  await button(page, "Create table").click();
  await expect(button(page, "Stand up")).toBeVisible();
  await other.join(page.url().split("/").at(-1) ?? "");
  await expect(button(page, /^Remove/)).toBeVisible();
  await expectToFit(page, "the waiting room");
});

test("the players' names are shown in full with large text", async ({ visit, client }) => {
  const [ada, grace] = [await client("Indigo Marten"), await client("Silver Badger")];
  const table = await ada.create({ game: "catan" });
  for (const player of [ada, grace]) await player.join(table);
  await ada.start();
  const page = await visit(ada, `/t/${table}`);
  const names = page.locator(".player-heading bdi");
  await expect(names).toHaveCount(2);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await page.evaluate(() => document.fonts.ready);
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 800 });
    const cut = await names.evaluateAll((all) =>
      all.map((one) => one.scrollWidth - one.clientWidth),
    );
    expect(cut).toEqual([0, 0]);
    expect(await page.evaluate(findOverlaps)).toEqual([]);
  }
});
