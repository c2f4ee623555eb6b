import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Client } from "./support/client";
import { expect, PHONE, test as base } from "./support/fixtures";
import { button, checkAccessibility, link, region } from "./support/page";
import { checkSmallScreens } from "./support/smallScreens";

const test = base.extend<{ member: Client }>({
  member: async ({ server }, use) => {
    await server.stop();
    await server.start("--join-code", "tuesday");
    const member = new Client(server.tcpPort);
    member.token = (
      await member.request({ type: "hello", name: "Ada", join_code: "tuesday" })
    ).token;
    await use(member);
    member.close();
  },
});

async function tryJoinCode(page: Page, code: string): Promise<void> {
  await page.getByLabel("Join code").fill(code);
  await page.keyboard.press("Enter");
}

test("an invitation asks for the join code once, and a member gets replays", async ({
  visit,
  member,
}) => {
  const table = await member.create({ game: "santorini" });
  await member.join(table);
  const page = await visit("Grace", `/t/${table}`, PHONE);
  await tryJoinCode(page, "monday");
  await expect(page.getByRole("alert")).toContainText("That is not the join code");
  await checkAccessibility(page);
  await checkSmallScreens(page);
  await tryJoinCode(page, " tuesday ");
  await expect(region(page, "Seats")).toContainText("Grace");
  await expect(region(page, "Invitation")).toContainText("also needs its join code");

  await member.start();
  await member.request({ type: "resign", table });
  await page.goto(`/replay/${table}`);
  const downloading = page.waitForEvent("download");
  await link(page, "Download the game").tap();
  const record = await readFile(await (await downloading).path(), "utf8");
  expect(JSON.parse(record)).toMatchObject({ table, status: "finished" });
});

test("a member's link code stands in for the join code", async ({ visit, member }) => {
  const page = await visit(null, "/history");
  await page.getByText("I already play here on another device").click();
  const { link_code } = await member.request({ type: "link" });
  await page.getByLabel("Short code or recovery code").fill(link_code ?? "");
  await button(page, "Use code").click();
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  await link(page, "Play").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
});

test("too many wrong join codes are explained", async ({ visit, member }) => {
  const page = await visit(null, `/t/${await member.create({ game: "catan" })}`);
  const alert = page.getByRole("alert");
  for (let guess = 0; guess < 50; guess++) {
    await tryJoinCode(page, `guess ${guess}`);
    await expect(page.locator("form[aria-busy=false] [role=alert]")).toBeVisible();
    if (!(await alert.innerText()).includes("not the join code")) break;
  }
  await expect(alert).toHaveText(/^Too many wrong codes were tried\. Try again in \d+ \w+/);
});
