import { expect, test } from "./support/fixtures";
import { button, region, sendChat, spot } from "./support/page";
import { startWithWorkersPlaced } from "./support/santorini";

test("the page words an error of the server itself", async ({ visit }) => {
  const page = await visit("Ada");
  await button(region(page, "Santorini"), "Set up a table").click();
  await button(page, "Create table").click();
  await expect(region(page, "Seats")).toContainText("Ada");
  await sendChat(page, "\u0007");
  await expect(page.getByRole("alert")).toHaveText(
    "A message needs at least one visible character.",
  );
});

test("the page words a refusal of the game itself", async ({ visit, client }) => {
  const ada = await client("Ada");
  const table = await startWithWorkersPlaced(ada, await client("Grace"), "none");
  const page = await visit(ada);
  // The page offers only legal moves, so this one is changed on its way to the server.
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.toString().replace('"to":"A1"', '"to":"A5"')));
  });
  await page.goto(table);
  await spot(page, "Select the worker on B2").click();
  await spot(page, "Move to A1").click();
  await expect(page.getByRole("alert")).toHaveText("A5 is not next to B2.");
});
