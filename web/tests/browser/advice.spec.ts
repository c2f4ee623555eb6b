import { expect, PHONE, test } from "./support/fixtures";
import { button, checkAccessibility } from "./support/page";

test("a hint is drawn and put in words, against bots only", async ({ visit, client }) => {
  const ada = await client("Ada");
  const table = await ada.create({ game: "santorini", options: { gods: "none" }, pace_ms: 0 });
  await ada.request({ type: "join", table });
  await ada.request({ type: "add_bot", table, level: "easy" });
  await ada.request({ type: "start", table });
  const page = await visit(ada, `/t/${table}`, PHONE);
  await button(page, "Hint").click();
  const prompt = page.locator(".prompt > p");
  await expect(prompt).toHaveText(/^Hint: place a worker on .., then place a worker on ..$/);
  await expect(page.locator(".suggestion circle")).toHaveCount(2);
  await checkAccessibility(page);

  const [first, second] = (await prompt.innerText()).match(/[A-E][1-5]/g) ?? [];
  await page.getByRole("button", { name: new RegExp(`^Place.*${first}`) }).click();
  await expect(prompt).toHaveText(`Hint: place a worker on ${second}`);

  const bo = await client("Bo");
  const shared = await ada.create({ game: "santorini" });
  for (const player of [ada, bo]) await player.request({ type: "join", table: shared });
  await ada.request({ type: "start", table: shared });
  await page.goto(`/t/${shared}`);
  await expect(prompt).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
});

test("a replay's analysis has chances, luck and a better move", async ({ visit, client }) => {
  const ada = await client("Ada");
  const table = await ada.create({ game: "catan", seats: 2, seed: 1 });
  await ada.join(table);
  await ada.request({ type: "join", table, seat: 1 });
  await ada.request({ type: "start", table });
  for (let seq = 0; seq < 10; seq++) {
    const [seat = 0] = (await ada.stateFrom(seq)).due;
    const [action] = (await ada.seatStateFrom(seat, seq)).legal;
    await ada.request({ type: "act", table, action, seat });
  }
  await ada.request({ type: "resign", table, seat: 0 });

  const page = await visit(ada, `/replay/${table}`);
  await button(page, "Analyse this game").click();
  await page.getByRole("group", { name: "Worst moves" }).getByRole("button").first().click();
  await expect(page.locator(".replay-result")).toHaveText(
    /now gives away \d+%: settle by .*Better: settle by/,
  );
  await expect(page.locator(".suggestion circle")).toHaveCount(1);
  await expect(page.getByRole("columnheader", { name: "Luck" })).toBeVisible();
  await checkAccessibility(page);
  await button(page, "Last move").click();
  await expect(page.locator(".analysis-standing td").first()).toHaveText("0%");
  await expect(page.locator(".suggestion")).toHaveCount(0);
});
