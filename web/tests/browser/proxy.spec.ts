import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, link, region } from "./support/page";
import { Proxy } from "./support/proxy";

/** Every link and picture of the page must stay under the proxy's path. */
async function expectAddressesUnder(page: Page, root: string): Promise<void> {
  const addresses = await page
    .locator("a[href], link[href], img[src]")
    .evaluateAll((elements: (HTMLAnchorElement | HTMLImageElement)[]) =>
      elements.map((element) => ("href" in element ? element.href : element.src)),
    );
  expect(addresses.length).toBeGreaterThan(2);
  expect(addresses.filter((address) => !address.startsWith(`${root}/`))).toEqual([]);
}

for (const stripsBase of [true, false]) {
  const kind = stripsBase ? "takes off" : "passes on";
  test(`the app works under a path that a proxy ${kind}`, async ({ server, client, page }) => {
    const proxy = new Proxy(server, "/club/games", stripsBase);
    await proxy.start();
    const root = proxy.url;
    await server.stop();
    await server.start("--public-url", root);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    try {
      await page.goto(root);
      await expect(button(page, "Play bots now")).toBeVisible();
      await expectAddressesUnder(page, root);
      await page.getByLabel("Your name").fill("Grace");
      await button(region(page, "Santorini"), "Set up a table").click();
      await button(page, "Create table").click();
      await expect(region(page, "Seats")).toContainText("Grace");
      const table = page.url().slice(`${root}/t/`.length);
      expect(page.url()).toBe(`${root}/t/${table}`);
      await expect(region(page, "Invitation").getByRole("textbox").first()).toHaveValue(page.url());

      const ada = await client("Ada");
      await ada.join(table);
      await page.reload();
      await button(page, "Start game").click();
      await expect(page.locator(".player")).toHaveCount(2);
      await ada.request({ type: "resign", table });
      await expect(link(page.getByRole("dialog"), "Replay")).toBeVisible();
      await expectAddressesUnder(page, root);
      await link(page.getByRole("dialog"), "Replay").click();
      await expect(page).toHaveURL(new RegExp(`^${root}/replay/${table}`));
      const downloading = page.waitForEvent("download");
      await link(page, "Download the game").click();
      const record = await readFile(await (await downloading).path(), "utf8");
      expect(JSON.parse(record)).toMatchObject({ table, status: "finished" });

      await link(page, "Parlor lobby").click();
      await link(page, "History").click();
      await expect(link(page, "Replay")).toBeVisible();
      await expectAddressesUnder(page, root);
      await page.goBack();
      await expect(page).toHaveURL(`${root}/`);

      const { link_code } = await ada.request({ type: "link" });
      await page.evaluate(() => localStorage.clear());
      await page.goto(`${root}/link#${link_code ?? ""}`);
      await expect(page.getByLabel("Your name")).toHaveValue("Ada");
      expect([...proxy.strays, ...errors]).toEqual([]);
    } finally {
      await page.close();
      proxy.stop();
    }
  });
}

test("an invitation names telnet only at a port that others can reach", async ({
  server,
  client,
  visit,
}) => {
  for (const [flags, commands] of [
    [[], []],
    [["--public-tcp-port", "23"], ["telnet example.org 23"]],
  ] as const) {
    await server.stop();
    await server.start("--public-url", "https://example.org/games", ...flags);
    const ada = await client("Ada");
    const table = await ada.create({ game: "santorini" });
    const fields = region(await visit(ada, `/t/${table}`), "Invitation").getByRole("textbox");
    await expect(fields.first()).toHaveValue(`https://example.org/games/t/${table}`);
    const values = await fields.evaluateAll((all: HTMLInputElement[]) => all.map((it) => it.value));
    expect(values.slice(1)).toEqual(commands);
    await fields.page().close();
  }
});
