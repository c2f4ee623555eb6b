import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium(): string {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => directories.map((directory) => join(directory, name)));
  const named = process.env.CHROMIUM_BIN;
  const found = (named ? [named] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    named
      ? `CHROMIUM_BIN is ${named}, but there is no such file.`
      : "No Chromium is on PATH. Install it (apt install chromium), or set CHROMIUM_BIN to its path.",
  );
}

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs, so they leave room for an overloaded machine.
  timeout: 900_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
});
