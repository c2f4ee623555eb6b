import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The program that `variable` names, or else the first of `names` that is on PATH. */
function findBrowser(variable: string, names: string[]): string | undefined {
  const named = process.env[variable];
  if (named !== undefined && !existsSync(named)) {
    throw new Error(`${variable} is ${named}, but there is no such file.`);
  }
  const directories = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  return named ?? onPath.find((path) => existsSync(path));
}

const chromium = findBrowser("CHROMIUM_BIN", [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
]);
if (!chromium) {
  throw new Error(
    "No Chromium is on PATH. Install it (apt install chromium), or set CHROMIUM_BIN to its path.",
  );
}

const firefox = findBrowser("FIREFOX_BIN", ["firefox-esr", "firefox"]);
if (!firefox && process.env.CI) {
  throw new Error(
    "No Firefox is on PATH. Install it (apt install firefox-esr), or set FIREFOX_BIN to its path.",
  );
}

const DISABLED_FEATURES = [
  // Each new window would load these in processes of their own, for half a second of CPU.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // Chromium keeps only the last list, so these repeat what Playwright's own turns off.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];
const chromiumArgs = ["--disable-gpu", `--disable-features=${DISABLED_FEATURES.join()}`];

const firefoxProject = {
  name: "firefox",
  grep: /@firefox/,
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  use: {
    browserName: "firefox" as const,
    channel: "moz-firefox",
    launchOptions: { executablePath: firefox, firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } },
  },
};

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs, so they leave room for an overloaded machine.
  timeout: 900_000,
  expect: { timeout: 60_000 },
  use: { actionTimeout: 60_000 },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: chromium, args: chromiumArgs } },
    },
    ...(firefox ? [firefoxProject] : []),
  ],
});
