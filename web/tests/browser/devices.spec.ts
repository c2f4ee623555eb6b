import type { Locator, Page } from "@playwright/test";
import jsQR from "jsqr";
import type { Client } from "./support/client";
import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility, link, log, region, spot } from "./support/page";
import { doubleClick } from "./support/presses";
import { startWithWorkersPlaced } from "./support/santorini";
import { checkSmallScreens } from "./support/smallScreens";

const CODE_FIELD = "Short code or recovery code";

async function shortCodeOf(player: Client): Promise<string> {
  return (await player.request({ type: "link" })).link_code ?? "";
}

/** The `hello` requests that the page sends from now on. */
function recordHellos(page: Page): Record<string, unknown>[] {
  const hellos: Record<string, unknown>[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const request = JSON.parse(payload.toString()) as Record<string, unknown>;
      if (request.type === "hello") hellos.push(request);
    }),
  );
  return hellos;
}

/** Reads the drawing with a decoder that has nothing in common with the page's encoder. */
async function scan(qrCode: Locator): Promise<string | undefined> {
  const size = 200;
  const pixels = await qrCode.evaluate((svg: SVGSVGElement, size) => {
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    if (!canvas) return [];
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, size, size);
    canvas.fillStyle = "black";
    canvas.scale(size / svg.viewBox.baseVal.width, size / svg.viewBox.baseVal.height);
    canvas.fill(new Path2D(svg.querySelector("path")?.getAttribute("d") ?? ""));
    return btoa(
      Array.from(canvas.getImageData(0, 0, size, size).data, (byte) =>
        String.fromCharCode(byte),
      ).join(""),
    );
  }, size);
  return jsQR(new Uint8ClampedArray(Buffer.from(String(pixels), "base64")), size, size)?.data;
}

test("a phone that scans the code goes on at the table, and the code works once", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  const table = await startWithWorkersPlaced(ada, await client("Grace"), "none");
  const laptop = await visit(ada, table);
  await expect(spot(laptop, "Select the worker on B2")).toBeVisible();
  await button(laptop, "Continue on another device").click();
  await expect(laptop.getByRole("dialog").getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await expect(laptop.getByRole("dialog")).toContainText("Unless it has been used, it works");
  const address = await laptop
    .getByLabel("Link for your other device", { exact: true })
    .inputValue();
  expect(new URL(address).hash).toBe(`#${await laptop.getByLabel("Short code").innerText()}`);
  expect(await scan(laptop.getByRole("img", { name: "QR code of the link" }))).toBe(address);
  await checkAccessibility(laptop);
  await checkSmallScreens(laptop);

  const phone = await visit(null, "about:blank", PHONE);
  const hellos = recordHellos(phone);
  await phone.goto(address);
  await spot(phone, "Select the worker on B2").tap();
  await spot(phone, "Move to A1").tap();
  await expect(phone).toHaveURL(table);
  await expect(laptop.getByRole("dialog")).toBeHidden();
  await expect(laptop.getByText("Your seat is open in another window")).toBeVisible();
  await expect(log(phone)).toContainText("A1");

  await phone.goto(address);
  await expect(phone).toHaveURL(table);
  expect(hellos.filter((hello) => !hello.token)).toEqual([
    expect.objectContaining({ link_code: expect.any(String) }),
  ]);

  const stranger = await visit(null, address);
  await expect(stranger.getByRole("alert")).toContainText("used already");
  expect(stranger.url()).not.toContain("#");
  expect(await stranger.evaluate(() => localStorage.getItem("parlor.token"))).toBe(null);
  await link(stranger, "Go to the lobby").click();
  await button(stranger, "Play a bot now").click();
  await expect(stranger.locator(".god-picker")).toBeVisible();
});

test("a browser with games is asked first, and can go back, in all its tabs", async ({
  visit,
  client,
}) => {
  const [ada, sam] = [await client("Ada"), await client("Sam")];
  await startWithWorkersPlaced(sam, await client("Grace"), "none");
  const otherTab = await visit(sam);
  const page = await otherTab.context().newPage();
  const hellos = recordHellos(page);
  await page.goto(`/link#${await shortCodeOf(ada)}`);
  await expect(page.getByRole("dialog")).toContainText("This browser plays as Sam");
  await expect(page).toHaveURL("/link");
  await page.reload();
  await button(page, "Change player").click({ trial: true });
  await doubleClick(button(page, "Change player"));
  for (const tab of [page, otherTab]) {
    await expect(tab.getByLabel("Your name")).toHaveValue("Ada");
    await expect(region(tab, "Your tables")).toBeHidden();
  }
  expect(hellos.filter((hello) => hello.link_code)).toHaveLength(1);

  await page.reload();
  await button(page, "Continue on another device").click();
  await expect(page.getByLabel("Short code")).toBeVisible();
  await button(page, "Go back to Sam").click();
  for (const tab of [page, otherTab]) await expect(region(tab, "Your tables")).toContainText("Sam");
  await button(otherTab, "Continue on another device").click();
  await expect(button(otherTab, /^Go back to/)).toHaveText(["Go back to Ada"]);
});

test("a device that was signed out says so, and a recovery code brings it back", async ({
  visit,
  client,
}) => {
  const ada = await client("Ada");
  await startWithWorkersPlaced(ada, await client("Grace"), "none");
  const phone = await visit(null, "/link", PHONE);
  await phone.getByLabel(CODE_FIELD).fill(` ${(await shortCodeOf(ada)).toUpperCase()} `);
  await phone.keyboard.press("Enter");
  await expect(region(phone, "Your tables")).toContainText("Grace");

  const laptop = await visit(ada);
  await button(laptop, "Continue on another device").click();
  const firstCode = await laptop.getByLabel("Short code").innerText();
  await laptop.getByText("Recovery code and signing out").click();
  await button(laptop, "Make a recovery code").click();
  await expect(laptop.getByRole("dialog").last()).toContainText("It replaces any recovery code");
  await button(laptop, "Make code").click();
  const recovery = await laptop.getByLabel("Recovery code", { exact: true }).innerText();
  await button(laptop, "Sign other devices out").click();
  await button(laptop, "Sign them out").click();
  await expect(laptop.getByLabel("Short code")).not.toHaveText(firstCode);

  await expect(phone.getByText("Another device of Ada has signed this browser out")).toBeVisible();
  await expect(phone).toHaveTitle("You are signed out · Parlor");
  await phone.reload();
  await expect(phone.getByText("Another device of Ada has signed this browser out")).toBeVisible();
  await checkAccessibility(phone);
  await checkSmallScreens(phone);
  await phone.getByLabel(CODE_FIELD).fill(recovery);
  await button(phone, "Use code").tap();
  await expect(region(phone, "Your tables")).toContainText("Grace");
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain(
    recovery.replaceAll("-", ""),
  );
});

test("the link names the public address, and an old code is taken off the screen", async ({
  visit,
  server,
}) => {
  await server.stop();
  await server.start("--public-url", "https://club.example/");
  const page = await visit("Ada");
  await page.clock.install();
  await button(page, "Continue on another device").click();
  const address = page.getByLabel("Link for your other device", { exact: true });
  await expect(address).toHaveValue(/^https:\/\/club\.example\/link#[\w-]+$/);
  const first = await address.inputValue();
  await page.clock.setSystemTime(Date.now() + 601_000);
  await expect(page.getByText("The code is over ten minutes old")).toBeVisible();
  await expect(address).toBeHidden();
  await button(page, "New code").click();
  await expect(address).not.toHaveValue(first);
});
