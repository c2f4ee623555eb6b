import { readFile } from "node:fs/promises";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, region } from "./support/page";

test("a tournament is made, entered, played and read in the browser", async ({ visit, client }) => {
  const program = await client("=Deep Thought");
  await program.request({ type: "hello", program: true });
  await program.request({ type: "available", games: ["santorini"] });

  const ada = await visit("Ada");
  await link(ada, "tournaments").click();
  await button(ada, "New tournament").click();
  await ada.getByLabel("Name", { exact: true }).fill("<b>Spring</b> Cup");
  await ada.getByRole("radio", { name: "Santorini" }).check();
  await checkAccessibility(ada);
  await button(ada, "Create tournament").click();
  await expect(ada.getByRole("heading", { name: "<b>Spring</b> Cup" })).toBeVisible();
  await ada.getByLabel("Bot level").selectOption("=Deep Thought (program)");
  await button(ada, "Add bot").click();

  const bo = await visit(
    "Bo",
    await ada.getByLabel("Invitation link", { exact: true }).inputValue(),
    PHONE,
  );
  await button(bo, "Enter").click();
  await expect(region(ada, "Entrants").getByRole("row")).toHaveCount(3);
  await checkAccessibility(ada);
  await link(bo, "History").click();
  await button(ada, "Start tournament").click();
  await expect(link(ada, "Watch")).toBeVisible();
  await expect(bo).toHaveURL(/\/t\//);

  await program.request({ type: "resign", table: (await program.stateFrom(0)).table });
  await link(bo, "Standings").click();
  for (const page of [ada, bo]) {
    await expect(page.getByRole("status")).toHaveText("Bo has won.");
    await expect(region(page, "Games")).toContainText("=Deep Thought Forfeit");
  }
  await checkAccessibility(bo);
  const [row, total] = [bo.locator(".entrants tbody tr"), bo.locator(".entrants .total")];
  expect((await total.first().boundingBox())?.y).toBe((await row.first().boundingBox())?.y);
  expect(await bo.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  const [download] = await Promise.all([ada.waitForEvent("download"), link(ada, "CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(`2,"'=Deep Thought","program",0`);
  await link(ada, "Replay").click();
  await expect(ada).toHaveURL(/\/replay\//);
});

test("a program that comes while the host waits can be seated", async ({ visit, client }) => {
  const host = await client("Ada");
  const ada = await visit(host, `/t/${await host.create({ game: "santorini" })}`);
  await expect(button(ada, "Add bot")).toBeVisible();
  const program = await client("Deep Thought");
  await program.request({ type: "hello", program: true });
  await program.request({ type: "available", games: ["santorini"] });
  await ada.getByLabel("Bot level").selectOption("Deep Thought (program)");
  await button(ada, "Add bot").click();
  await expect(region(ada, "Seats")).toContainText("Deep ThoughtProgram");
  await button(ada, "Start game").click();
  expect((await program.stateFrom(0)).seat).toBe(1);
});
