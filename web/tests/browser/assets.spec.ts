import { languageCodes } from "../../scripts/messages";
import { expect, test } from "./support/fixtures";
import { button } from "./support/page";

const BUDGET_BYTES = 150_000;

for (const code of languageCodes())
  test(`the first load in ${code} is within its budget`, async ({ visit }) => {
    const page = await visit(null, "/", { locale: code });
    await expect(page.locator(".play-now")).not.toHaveCount(0);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    const files = await page.evaluate(async () => {
      await document.fonts.ready;
      const entries = ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      return (entries as PerformanceResourceTiming[]).map(({ name, transferSize }) => ({
        name,
        transferSize,
      }));
    });
    expect(
      files
        .filter(({ name }) => /\.(js|css|woff2)$/.test(name))
        .map(({ transferSize }) => transferSize > 0),
    ).toEqual([true, true, true, true, true]);
    const loaded = languageCodes().filter((one) =>
      files.some(({ name }) => name.includes(`/assets/${one}-`)),
    );
    expect(loaded).toEqual([code]);
    const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
    console.log(`First load in ${code}: ${bytes} bytes`);
    expect(bytes).toBeLessThan(BUDGET_BYTES);
  });

test("the page has a Content-Security-Policy, and its files are compressed and cached", async ({
  server,
  request,
}) => {
  const page = await request.get(`${server.url}/t/k7m2q9xw4d`);
  expect(page.headers()["content-security-policy"]).toContain("default-src 'none'");
  expect(page.headers()["cache-control"]).toBe("no-cache");
  const script = server.url + (/\/assets\/[^"]+\.js/.exec(await page.text())?.[0] ?? "");
  const bodies = new Set<string>();
  for (const [accepted, sent] of [
    ["gzip, br", "br"],
    ["gzip, br;q=0", "gzip"],
    ["identity", undefined],
  ] as const) {
    const response = await request.get(script, { headers: { "accept-encoding": accepted } });
    expect(response.headers()["content-encoding"]).toBe(sent);
    expect(response.headers()["cache-control"]).toContain("immutable");
    bodies.add(await response.text());
  }
  expect(bodies.size).toBe(1);
  expect((await request.get(`${server.url}/assets/missing.js`)).status()).toBe(404);
});

test("the theme and the sound are remembered", async ({ visit }) => {
  const page = await visit(null);
  await button(page, "Dark theme").click();
  await button(page, "Sound").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 26, 25)");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
});
