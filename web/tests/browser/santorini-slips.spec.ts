// Each double press here has its second half after the reply, when the place means something new.
import type { Locator, Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { delayWebSocket } from "./support/network";
import { button, clickAndWait, log, prompt, spot, waitForReply } from "./support/page";
import { doubleClick, doubleEnter, doubleTap, pauseBetweenPresses } from "./support/presses";
import { startGame, startWithWorkersPlaced } from "./support/santorini";

function stepper(page: Page, press: (target: Locator) => Promise<void>) {
  return async (target: Locator, nextPrompt: string) => {
    await press(target);
    await waitForReply(page);
    await expect(prompt(page)).toHaveText(nextPrompt);
    // A mouse's separate clicks are told apart by their count, not by time.
    if (press !== doubleClick) await pauseBetweenPresses(page);
  };
}

for (const [name, press] of Object.entries({ doubleClick, doubleTap, doubleEnter })) {
  test(`${name} does one step of Artemis and Hephaestus`, async ({ visit, client }) => {
    const ada = await client("Ada");
    const table = await startWithWorkersPlaced(ada, ada, ["artemis", "hephaestus"]);
    const page = await visit(ada, table, press === doubleTap ? PHONE : {});
    await delayWebSocket(page, 300);
    const step = stepper(page, press);
    await step(spot(page, "Select the worker on B2"), "Ada: move to a lit square");
    await step(spot(page, "Move to A3"), "Ada: move again, or skip");
    await clickAndWait(button(page, "Ada: Skip"));
    await clickAndWait(spot(page, "Build on A4"));
    await spot(page, "Select the worker on E5").click();
    await clickAndWait(spot(page, "Move to E4"));
    if (press !== doubleClick) await pauseBetweenPresses(page);
    await step(spot(page, "Build on E5"), "Grace: add a second block, or skip");
    await expect(page.locator("[data-square=E5] .level")).toHaveText("1");
    await clickAndWait(spot(page, "Build on E5"));
    await expect(page.locator("[data-square=E5] .level")).toHaveText("2");
  });
}

test("a double click picks one god, and does one step of Hermes and Prometheus", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const page = await visit(ada, await startGame([ada, ada], "choose"));
  await delayWebSocket(page, 300);
  const step = stepper(page, doubleClick);
  await step(button(page, /^No god/), "Grace: choose your god");

  await page.goto(await startWithWorkersPlaced(ada, ada, ["hermes", "prometheus"]));
  await step(button(page, "Ada: Walk both"), "Ada: pick where one worker ends. It may stay");
  await step(spot(page, "One worker ends on A5"), "Ada: pick where the other worker ends");
  await step(spot(page, "The other ends on E1"), "Ada: build next to either worker");
  await step(spot(page, "Build on A4"), "Grace: pick a worker, or build first");
  await button(page, "Grace: Build first").click();
  await step(spot(page, "Build on B2"), "Grace: now move, but not up");
  await expect(log(page).locator("p").last()).toHaveText("Grace built level 1 on B2");
});
