import { expect, type Locator, type Page } from "@playwright/test";

const SCREENS = [
  { width: 844, height: 390, fontSize: "100%" },
  { width: 320, height: 568, fontSize: "100%" },
  { width: 390, height: 844, fontSize: "200%" },
];

/** Runs in the page. Lists the text and controls that no scrolling up or down shows in full. */
function findCutOff(): string[] {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const isCutOff = (element: Element) => {
    const box = element.getBoundingClientRect();
    let scrollsIntoView = false;
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { display, overflowX, overflowY, textOverflow } = getComputedStyle(parent);
      if (display === "contents") continue;
      if (textOverflow === "ellipsis") return false;
      if (overflowX === "visible" && parent !== document.documentElement) continue;
      const frame = parent.getBoundingClientRect();
      if (box.left < frame.left - 1 || box.right > frame.right + 1) return true;
      scrollsIntoView ||= overflowY !== "hidden";
      if (!scrollsIntoView && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1))
        return true;
    }
    return element.matches("p, button") && element.scrollWidth > element.clientWidth + 1;
  };
  return [...(root?.querySelectorAll("p, button, a, input, strong, svg, .tag") ?? [])]
    .filter((element) => !element.closest(".visually-hidden, .wide-only"))
    .filter((element) => element.checkVisibility() && isCutOff(element))
    .map((element) => element.outerHTML.slice(0, 100));
}

/** Checks that nothing is cut off on a phone on its side, on a narrow one, or with large text. */
export async function checkSmallScreens(page: Page): Promise<void> {
  const original = page.viewportSize();
  const setFontSize = (size: string) =>
    page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  for (const { fontSize, ...size } of SCREENS) {
    await page.setViewportSize(size);
    await setFontSize(fontSize);
    const where = `${size.width} by ${size.height}, text at ${fontSize}`;
    expect(await page.evaluate(findCutOff), where).toEqual([]);
    if (fontSize !== "100%" || (await page.locator("dialog[open], .god-picker").count()) > 0)
      continue;
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of await page
      .locator(".prompt, .board, .santorini-buttons, .replay-result p")
      .all()) {
      await expect(part, where).toBeInViewport({ ratio: 0.99 });
    }
  }
  await setFontSize("");
  if (original) await page.setViewportSize(original);
}

export async function boxOf(target: Locator) {
  // A popover is in the page a moment before it is shown.
  await target.waitFor();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target.toString()} is not visible`);
  return box;
}

export async function expectApart(one: Locator, other: Locator): Promise<void> {
  const [a, b] = [await boxOf(one), await boxOf(other)];
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  expect(Math.min(across, down)).toBeLessThan(1);
}
