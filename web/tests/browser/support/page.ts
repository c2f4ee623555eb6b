import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole("link", { name, exact: true });
}

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function prompt(page: Page): Locator {
  return page.locator(".prompt > p");
}

export function log(page: Page): Locator {
  return page.getByRole("log", { name: "Log" });
}

/** A highlighted place on the board, by the start of its name. */
export function spot(page: Page, name: string): Locator {
  return page.locator(`.spot[aria-label^="${name}"]`);
}

/** Playwright's own waiting polls up to half a second apart, which adds up over a game. */
async function waitForSelector(page: Page, selector: string): Promise<void> {
  await page.waitForFunction(
    (wanted) =>
      new Promise<boolean>((done) => {
        const observer = new MutationObserver(check);
        function check() {
          if (!document.querySelector(wanted)) return;
          observer.disconnect();
          done(true);
        }
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        check();
      }),
    selector,
  );
}

/** Waits until the server has answered the page's action, if it sent one. */
export async function waitForReply(page: Page): Promise<void> {
  await waitForSelector(page, "main.game[aria-busy=false]");
}

/** Clicks something in a game, and waits for the state that follows. */
export async function clickAndWait(target: Locator): Promise<void> {
  await target.click();
  await waitForReply(target.page());
}

export async function sendChat(page: Page, text: string): Promise<void> {
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
}

/** Waits for the page's turn, and returns whether it came before the end of the game. */
export async function waitForTurn(page: Page): Promise<boolean> {
  // An offer also highlights the prompt, but is ignored because it may lapse before a click.
  await waitForSelector(page, "main:has(.player.mine.due) .prompt.mine, .ending");
  return (await page.locator(".ending").count()) === 0;
}

/** Runs axe-core in both themes, and checks that the page does not scroll sideways. */
export async function checkAccessibility(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only colours differ between the themes.
    const { violations } = await (
      colorScheme === "dark" ? axe.withRules("color-contrast") : axe
    ).analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
      );
    expect(serious).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
