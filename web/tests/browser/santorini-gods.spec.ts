// The advanced gods' kinds of input, and what the page shows of their powers.
import type { Locator, Page } from "@playwright/test";
import { godName, powerText } from "../../src/games/santorini/cards";
import type { View } from "../../src/games/santorini/model";
import type { SantoriniGod } from "../../src/protocol/types";
import { range } from "../../src/util/range";
import type { Client } from "./support/client";
import { expect, PHONE, test } from "./support/fixtures";
import {
  button,
  checkAccessibility,
  clickAndWait,
  log,
  prompt,
  spot,
  waitForReply,
} from "./support/page";
import { pauseBetweenPresses } from "./support/presses";
import { playTurns, startGame } from "./support/santorini";
import { checkSmallScreens } from "./support/smallScreens";

type Pair = [SantoriniGod, SantoriniGod];

const PLACED = ["B2 D2", "C3 E5"];

/** Ada plays `god`. Each step is the prompt that she reads, and what she then presses. */
const INPUTS: { god: SantoriniGod; turns: string[]; steps: [string, string][]; line: string }[] = [
  {
    god: "ares",
    turns: ["B2-B1 +C1"],
    steps: [["Remove a block next to your other worker, or skip", "Remove a block from C1"]],
    line: "Ada removed a block from C1, leaving level 0",
  },
  {
    god: "charon",
    turns: [],
    steps: [
      ["Pick a worker to move", "Select the worker on B2"],
      ["Move, or force a lit enemy first", "Force the worker on C3 to A1"],
      ["Now move your worker", "Move to C3"],
    ],
    line: "Ada moved B2 to C3",
  },
  {
    god: "dionysus",
    turns: [
      "B2-B1 +A1",
      "E5-E4 +E5",
      "B1-B2 +A1",
      "E4-D5 +E4",
      "B2-B1 +A1",
      "D5-C5 +D5",
      "B1-B2 +A1",
    ],
    steps: [
      ["Extra turn: pick an enemy worker, or skip", "Select the worker on C3"],
      ["Extra turn: move that enemy worker, or skip", "Move to B4"],
      ["Extra turn: build next to the enemy worker", "Build on A5"],
    ],
    line: "Ada built level 1 on A5",
  },
  {
    god: "morpheus",
    turns: ["B2-B1 skip", "E5-E4 +E5", "B1-B2"],
    steps: [
      ["Spend a token to build, or end your turn. You have 2", "Build on A1"],
      ["Spend a token to build, or end your turn. You have 1", "End turn, staying on B2"],
    ],
    line: "Ada skipped the extra step",
  },
  {
    god: "poseidon",
    turns: ["B2-B1 +A1 +E1"],
    steps: [["Build with your other worker, or end your turn. 2 builds left", "Build on E1"]],
    line: "Ada built level 2 on E1",
  },
  {
    god: "selene",
    turns: ["D2-E2"],
    steps: [
      ["Build, or press Dome for your female worker", "Dome"],
      ["Build a dome next to your female worker", "Build a dome on A1"],
    ],
    line: "Ada built a dome on A1",
  },
  {
    god: "triton",
    turns: ["B2-A2 A2-A3"],
    steps: [
      ["Move again, or stop here", "Move to A4"],
      ["Move again, or stop here", "Stop"],
    ],
    line: "Ada skipped the extra step",
  },
  {
    god: "zeus",
    turns: ["B2-B1"],
    steps: [["Build on a lit square, or under your worker", "Build under your worker on B1"]],
    line: "Ada built level 1 on B1",
  },
];

const PRESSES: Record<string, (target: Locator) => Promise<void>> = {
  mouse: (target) => target.click(),
  keyboard: async (target) => {
    // With no other key between them, a second Enter would be taken for a repeat.
    await target.press("ArrowUp");
    await target.press("Enter");
  },
  touch: (target) => target.tap(),
};

const MANY_STEPS: SantoriniGod[] = ["dionysus", "morpheus"];

function target(page: Page, name: string): Locator {
  return button(page, new RegExp(`^${name}(, level \\d)?$`));
}

async function setUp(players: [Client, Client], gods: Pair, turns: string[]): Promise<string> {
  const path = await startGame(players, gods, { undo: true });
  await playTurns(players, turns);
  return path;
}

for (const [means, press] of Object.entries(PRESSES)) {
  test(`each new kind of step is played by ${means}`, async ({ visit, client }) => {
    const [ada, grace] = [await client("Ada"), await client("Grace")];
    const page = await visit(ada, "/", means === "touch" ? PHONE : {});
    for (const { god, turns, steps, line } of INPUTS) {
      await page.goto(await setUp([ada, grace], [god, "none"], [...PLACED, ...turns]));
      for (const [text, name] of steps) {
        await waitForReply(page);
        await expect(prompt(page)).toHaveText(text);
        await press(target(page, name));
      }
      await expect(log(page).locator("p").last()).toHaveText(line);
    }
  });
}

test("a turn of many steps outlives a reload, and is undone step by step", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const page = await visit(ada);
  for (const { god, turns, steps } of INPUTS.filter(({ god }) => MANY_STEPS.includes(god))) {
    await page.goto(await setUp([ada, grace], [god, "none"], [...PLACED, ...turns]));
    const board = page.locator(".board desc");
    const before: string[] = [];
    for (const [, name] of steps) {
      if (!name.startsWith("Select")) before.push((await board.textContent()) ?? "");
      await clickAndWait(target(page, name));
      if (before.length === 1) await page.reload();
    }
    for (const position of before.toReversed()) {
      await page.getByRole("button", { name: "Undo" }).press("Enter");
      await expect(board).toHaveText(position);
      await pauseBetweenPresses(page);
    }
    await expect(prompt(page)).toHaveText(steps[0]?.[0] ?? "");
  }
});

/** Presses the middle of a square, whatever is drawn there. */
async function pressSquare(page: Page, square: string): Promise<void> {
  await page.locator(`[data-square=${square}] .grass`).click({ force: true });
}

test("a power's limit is marked, and a press that it forbids names the god", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const page = await visit(ada);
  const open = async (gods: Pair, turns: string[]) =>
    page.goto(await setUp([ada, grace], gods, turns));
  const expectRefusal = async (square: string, text: string) => {
    await pressSquare(page, square);
    await expect(page.getByRole("alert")).toContainText(text);
  };
  const climb = [...PLACED, "B2-B1 +A1", "E5-E4 +E5"];

  await open(["none", "hypnus"], [...climb, "B1-A1 +B1", "E4-D5 +E4"]);
  await expect(prompt(page)).toHaveText("Pick a worker to move. Hypnus freezes A1");
  await expect(page.locator(".worker.frozen .effect.hypnus")).toHaveCount(1);
  await expectRefusal("A1", "Hypnus freezes the worker on A1");

  await open(["none", "aphrodite"], PLACED);
  await expect(page.locator(".board desc")).toContainText("Aphrodite binds B2 and D2");
  await spot(page, "Select the worker on B2").click();
  await expectRefusal("A1", "Aphrodite binds that worker");

  await open(["none", "persephone"], climb);
  await expect(page.locator(".power-label")).toHaveText("Must move up");
  await expectRefusal("D2", "Persephone makes you move up");

  await open(["none", "limus"], [...PLACED, "B2-B1"]);
  await expect(page.locator("[data-square=C2] .effect.limus")).toBeVisible();
  await expectRefusal("C2", "Limus allows only a dome on C2");

  await open(["eros", "hera"], ["A2"]);
  await expect(prompt(page)).toHaveText("Place your second worker on the opposite edge");
  await expect(page.locator(".effect.hera")).toHaveCount(16);
  await expectRefusal("C5", "Eros places on opposite edges");
});

test("a spectator's phone and the replay show who holds which power", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const path = await setUp([ada, grace], ["circe", "morpheus"], PLACED);
  const page = await visit("Sam", path, PHONE);
  const labels = ["Holds Morpheus, 1 token", "Power lost to Circe"];
  await expect(page.locator(".power-label")).toHaveText(labels);
  await expect(page.locator(".power-label .god-icon path[d]")).toHaveCount(2);
  const cards = page.locator(".god-summary");
  await expect(cards).toHaveText([/^Circe/, /^Morpheus.*token/, /^Morpheus Power lost to Circe/]);
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 1 });
  await checkSmallScreens(page);
  await checkAccessibility(page);

  await grace.request({ type: "resign", table: grace.table });
  await page.goto(`${path.replace("/t/", "/replay/")}?at=4`);
  await expect(page.locator(".power-label")).toHaveText(labels);
  await expect(log(page)).toContainText("Ada took the power of Morpheus");

  await page.goto(await setUp([ada, grace], ["chaos", "selene"], PLACED));
  const [drawn = "none"] = ((await ada.seatStateFrom(0, 2)).view as View).powers ?? [];
  await expect(page.locator(".power-label")).toHaveText(`Drew ${godName(drawn)}`);
  await expect(cards.nth(1)).toContainText(powerText(drawn));
  await expect(page.locator(".worker .seat-1 .crescent")).toHaveCount(1);
});

test("a side that Bia has left one worker plays on without picking it", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const turns = ["A1 E1", "C3 E5", "A1-B2 +A1"];
  const page = await visit(grace, await setUp([ada, grace], ["bia", "hermes"], turns));
  await expect(log(page)).toContainText("Grace lost the worker on C3 to Bia");
  await expect(page.locator("[data-square=C3] .effect.bia")).toBeVisible();
  await expect(prompt(page)).toHaveText("Move to a lit square, or walk");
  await button(page, "Walk").click();
  await spot(page, "The worker ends on A5").click();
  await expect(log(page)).toContainText("Grace walked to A5");
});

/** Rounds in which Ada goes to and fro between B2 and B3, and Grace between D4 and D3. */
function toAndFro(rounds: number, restOfTurns: (round: number) => [string, string]): string[] {
  return range(rounds).flatMap((round) => {
    const moves = round % 2 === 0 ? ["B2-B3", "D4-D3"] : ["B3-B2", "D3-D4"];
    return restOfTurns(round).map((rest, seat) => `${moves[seat] ?? ""} ${rest}`);
  });
}

const ENDINGS: { gods: Pair; turns: string[]; title: string; text: string }[] = [
  {
    gods: ["eros", "none"],
    turns: [
      ...["A2 E2", "A5 E5", "A2-B2 +C2", "A5-B5 +A5", "E2-D2 +C1", "E5-D5 +E5"],
      ...["B2-C2 +B2", "B5-B4 +B5", "D2-C1"],
    ],
    title: "Ada wins",
    text: "Ada brought both workers together on level 1, which wins for Eros.",
  },
  {
    gods: ["chronus", "none"],
    turns: [
      ...["B2 A5", "D4 E5"],
      ...toAndFro(10, (round) =>
        round < 4 ? ["+A2", "+E3"] : round < 8 ? ["+A3", "+E4"] : ["+C3", "+C3"],
      ),
    ],
    title: "Ada wins",
    text: "Five complete towers stand, so Ada wins by the power of Chronus.",
  },
  {
    gods: ["morpheus", "ares"],
    turns: ["B2 A5", "D4 E5", ...toAndFro(249, () => ["skip", "+E4 ~E4"])],
    title: "Ada and Grace share the win",
    text: "Nobody had won after 500 turns.",
  },
];

test("the endings of Eros, Chronus and the limit of turns are explained", async ({
  visit,
  client,
}) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const page = await visit(grace);
  for (const { gods, turns, title, text } of ENDINGS) {
    await page.goto(await setUp([ada, grace], gods, turns));
    await expect(page.getByRole("dialog", { name: title })).toContainText(text);
  }
});
