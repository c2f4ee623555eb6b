import { readFile } from "node:fs/promises";
import { expect, ignoreErrors, PHONE, test } from "./support/fixtures";
import {
  button,
  checkAccessibility,
  clickAndWait,
  link,
  log,
  prompt,
  region,
  spot,
} from "./support/page";
import { build, move, place, startWithWorkersPlaced } from "./support/santorini";

test("two browsers and a spectator play a whole game across a restart, and replay it", async ({
  visit,
  server,
  pageErrors,
}) => {
  const ada = await visit("Ada", "/", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(region(ada, "Santorini"), "Set up a table").click();
  await button(ada, "Create table").click();
  const grace = await visit(
    "Grace",
    await ada.getByLabel("Invitation link", { exact: true }).inputValue(),
  );
  await expect(region(ada, "Seats")).toContainText("Grace");
  await button(ada, "Start game").click();
  const spectator = await visit("Sam");
  await link(region(spectator, "Being played"), "Watch").click();

  await expect(button(ada, /^Demeter/)).toContainText("build");
  await checkAccessibility(ada);
  await clickAndWait(button(ada, /^Demeter/));
  await expect(prompt(grace)).toHaveText("Choose your god");
  await expect(button(grace, /^Demeter/)).toBeDisabled();
  await clickAndWait(button(grace, /^Atlas/));
  await place(ada, "A1", "A5");
  await place(grace, "E5", "E3");
  await expect(ada).toHaveTitle(/Your turn/);
  await expect(grace).toHaveTitle(/Waiting for Ada/);

  await move(ada, "A1", "B1", "A1");
  await build(ada, "B2");
  await move(grace, "E5", "D5");
  await button(grace, "Dome").click();
  await clickAndWait(spot(grace, "Build a dome on E5"));
  await expect(spectator.locator("[data-square=E5] .dome")).toBeVisible();
  await move(ada, "B1", "A1", "B2");

  await test.step("the server is killed in the middle of a turn", async () => {
    await server.stop("SIGKILL");
    await expect(ada.getByRole("alert")).toContainText("Reconnecting");
    await server.start();
  });
  await build(ada, "B1");
  await move(grace, "D5", "D4", "D5");
  await move(ada, "A1", "B2", "A1");
  await checkAccessibility(ada);
  await clickAndWait(spot(ada, "Skip, staying on B2"));
  await grace.reload();
  await move(grace, "D4", "D5", "C5");
  await move(ada, "B2", "A1", "B2");
  await clickAndWait(button(ada, "Skip"));
  await move(grace, "E3", "E2", "E3");
  await move(ada, "A1", "B2");

  await expect(ada.getByRole("dialog", { name: "You win!" })).toContainText(
    "Ada moved a worker up onto the third level.",
  );
  await expect(ada.getByRole("dialog")).toContainText(
    "Climbed from level 2 on A1 to level 3 on B2",
  );
  await expect(grace.getByRole("dialog", { name: "Ada wins" })).toBeVisible();
  await expect(spectator.getByRole("dialog", { name: "Ada wins" })).toBeVisible();
  await expect(log(spectator).getByText("skipped the extra step")).toHaveCount(2);
  ignoreErrors(pageErrors, /WebSocket connection/);
  await checkAccessibility(ada);

  await test.step("the replay can be stepped through, shared and downloaded", async () => {
    const table = ada.url().split("/").at(-1) ?? "";
    await link(ada, "Replay").click();
    await button(ada, "Next move").click();
    await expect(log(ada)).toHaveText("Ada plays as Demeter");
    await ada.getByRole("slider").fill("7");
    await expect(log(ada).locator("p").last()).toHaveText("Ada moved A1 to B1");
    await button(ada, "Copy a link to this move").click();
    await expect(ada.getByRole("alert")).toHaveText("Copied.");
    await grace.goto(await ada.evaluate(() => navigator.clipboard.readText()));
    await expect(grace.getByRole("slider")).toHaveValue("7");
    await button(grace, "Play").click();
    await expect(log(grace)).toContainText("Ada built level 1 on A1");

    await button(ada, "Last move").click();
    await expect(ada.locator("[data-square=B2] .level")).toHaveText("3");
    const download = ada.waitForEvent("download");
    await link(ada, "Download the game").click();
    const record: unknown = JSON.parse(await readFile(await (await download).path(), "utf8"));
    expect(record).toMatchObject({ table, result: { winners: [0], reason: "climb" } });
  });
});

test("Hermes walks both workers, and either builds", async ({ visit, client }) => {
  const ada = await client("Ada");
  const page = await visit(
    ada,
    await startWithWorkersPlaced(ada, await client("Grace"), ["hermes", "none"]),
  );
  await button(page, "Walk both").click();
  await spot(page, "One worker ends on A5").click();
  await clickAndWait(spot(page, "The other ends on E1"));
  await expect(spot(page, "Build on D1")).toBeVisible();
  await build(page, "A4");
  await expect(log(page)).toContainText("Ada walked to E1 and A5");
  await expect(prompt(page)).toHaveText("Grace is moving");
});

test("Prometheus builds first, and then cannot climb", async ({ visit, client }) => {
  const ada = await client("Ada");
  const page = await visit(
    ada,
    await startWithWorkersPlaced(ada, await client("Grace"), ["prometheus", "none"]),
  );
  await button(page, "Build first").click();
  await build(page, "A1");
  await expect(spot(page, "Move to B1")).toBeVisible();
  await expect(spot(page, "Move to A1")).toHaveCount(0);
  await clickAndWait(spot(page, "Move to B1"));
  await build(page, "A1");
  await expect(page.locator("[data-square=A1] .level")).toHaveText("2");
});

test("Artemis moves twice, and Hephaestus builds twice", async ({ visit, client }) => {
  const [ada, grace] = [await client("Ada"), await client("Grace")];
  const table = await startWithWorkersPlaced(ada, grace, ["artemis", "hephaestus"]);
  const [artemis, hephaestus] = [await visit(ada, table), await visit(grace, table)];
  await move(artemis, "B2", "A3");
  await expect(spot(artemis, "Move to A4")).toBeVisible();
  await expect(spot(artemis, "Move to B2")).toHaveCount(0);
  await clickAndWait(spot(artemis, "Move to A4"));
  await build(artemis, "A5");
  await move(hephaestus, "E5", "E4", "E5");
  await expect(prompt(hephaestus)).toContainText("second block");
  await build(hephaestus, "E5");
  await expect(artemis.locator("[data-square=E5] .level")).toHaveText("2");
  await move(artemis, "A4", "B4");
  await clickAndWait(spot(artemis, "Skip, staying on B4"));
  await expect(prompt(artemis)).toHaveText("Build on a lit square");
});

test("the Minotaur pushes a worker, by touch on a phone", async ({ visit, client }) => {
  const ada = await client("Ada");
  const page = await visit(
    ada,
    await startWithWorkersPlaced(ada, await client("Grace"), ["minotaur", "pan"]),
    PHONE,
  );
  await spot(page, "Select the worker on B2").tap();
  await checkAccessibility(page);
  await spot(page, "Move to C3").tap();
  await expect(log(page)).toContainText("Grace was forced from C3 to D4");
  await spot(page, "Build on B2").tap();
  await expect(prompt(page)).toHaveText("Grace is moving");
});
