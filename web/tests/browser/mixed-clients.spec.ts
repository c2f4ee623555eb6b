// Tables where different kinds of client meet.
import { cardBuyingStrategy, clickCatanToEnd } from "./support/catan";
import { expect, test } from "./support/fixtures";
import { button, clickAndWait, log, region, waitForTurn } from "./support/page";
import { playByTelnet } from "./support/telnet";

test("Catan: a browser, telnet, a JSON client and a bot play to a winner, with a spectator", async ({
  visit,
  client,
  server,
}) => {
  const host = await client("Ada");
  const table = await host.create({ game: "catan", seats: 4, options: { points_to_win: 5 } });
  const browser = await visit(host, `/t/${table}`);
  await expect(region(browser, "Seats")).toContainText("Ada");
  const telnet = playByTelnet(server.tcpPort, "Grace", table);
  await Promise.race([telnet, expect(region(browser, "Seats")).toContainText("Grace")]);
  const json = await client("Alan");
  await json.join(table);
  await expect(region(browser, "Seats")).toContainText("Alan");
  await button(browser, "Add bot").click();
  await expect(region(browser, "Seats")).toContainText("Easy bot");
  const spectator = await visit("Sam", `/t/${table}`);
  await expect(region(spectator, "Seats")).toContainText("Everyone is here");
  await button(browser, "Start game").click();

  const [lastLine, { result }] = await Promise.all([
    telnet,
    json.playToEnd(cardBuyingStrategy(json)),
    clickCatanToEnd(browser),
  ]);
  expect(result?.reason).toBe("points");
  const winner = ["Ada", "Grace", "Alan", "Easy bot"][result?.winners[0] ?? -1] ?? "nobody";
  expect(lastLine).toContain(winner);
  await expect(browser.locator(".scores .won")).toContainText(winner);
  await expect(spectator.locator(".ending h2")).toHaveText(`${winner} wins`);
});

test("Santorini: a browser against telnet, with a spectator", async ({ visit, client, server }) => {
  const host = await client("Ada");
  const table = await host.create({ game: "santorini", options: { gods: "none" } });
  const browser = await visit(host, `/t/${table}`);
  await expect(region(browser, "Seats")).toContainText("Ada");
  const telnet = playByTelnet(server.tcpPort, "Grace", table);
  await Promise.race([telnet, expect(region(browser, "Seats")).toContainText("Grace")]);
  await button(browser, "Start game").click();
  const spectator = await visit("Sam", `/t/${table}`);

  while (await waitForTurn(browser)) await clickAndWait(browser.locator(".spot").first());
  const winner = await browser.locator(".scores .won bdi").innerText();
  expect(await telnet).toContain(winner);
  await expect(log(spectator)).toContainText(`${winner} wins`);
});
