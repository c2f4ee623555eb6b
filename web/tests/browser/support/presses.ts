// Two presses as a person makes them. The second lands on whatever is at that place by then.
// The gap is set in the events' own time stamps too, so a slow machine cannot stretch it.
import type { Locator, Page } from "@playwright/test";

/** Longer than a round trip of 300 ms, so the page has changed before the second press. */
const GAP_MS = 350;
/** Longer than the time in which the page takes a press for a repeat. */
const PAUSE_MS = 550;

async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  // Not a trial click, because the page would count that as the first press.
  await target.hover();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target.toString()} is not visible`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function doubleClick(target: Locator, gapMs = GAP_MS): Promise<void> {
  const page = target.page();
  const { x, y } = await centreOf(target);
  await page.mouse.click(x, y);
  await page.waitForTimeout(gapMs);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** Chromium only. */
export async function doubleTap(target: Locator, gapMs = GAP_MS): Promise<void> {
  const page = target.page();
  const point = await centreOf(target);
  const devTools = await page.context().newCDPSession(page);
  await twice(page, gapMs, async (timestamp) => {
    const send = (type: "touchStart" | "touchEnd", touchPoints: (typeof point)[]) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await Promise.all([send("touchStart", [point]), send("touchEnd", [])]);
  });
}

/** Chromium only. */
export async function doubleEnter(target: Locator, gapMs = GAP_MS): Promise<void> {
  const page = target.page();
  await target.focus();
  const devTools = await page.context().newCDPSession(page);
  const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  await twice(page, gapMs, async (timestamp) => {
    await devTools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      text: "\r",
      timestamp,
      ...key,
    });
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", timestamp, ...key });
  });
}

async function twice(page: Page, gapMs: number, press: (seconds: number) => Promise<void>) {
  const first = Date.now();
  await press(first / 1000);
  await page.waitForTimeout(gapMs);
  await press((first + gapMs) / 1000);
}

/** Needed between two taps at one place, or two presses of Enter, that are both meant. */
export async function pauseBetweenPresses(page: Page): Promise<void> {
  await page.waitForTimeout(PAUSE_MS);
}
