import { readFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";

interface Package {
  engines?: { node?: string };
  dev?: boolean;
  cpu?: string[];
}

function read(file: string): unknown {
  return JSON.parse(readFileSync(join(import.meta.dirname, "../..", file), "utf8"));
}

const { packages } = read("package-lock.json") as { packages: Record<string, Package> };

/** The packages of the build that do not run on every Node in `range`. */
function unsupportedOn(range: string): string[] {
  return Object.entries(packages)
    .filter(([path, { dev, cpu }]) => path && !dev && !cpu?.includes("wasm32"))
    .filter(([, { engines }]) => !subset(range, engines?.node ?? "*"))
    .map(([path]) => path);
}

test("every package of the build runs on each Node that package.json allows", () => {
  expect(unsupportedOn((read("package.json") as Package).engines?.node ?? "*")).toEqual([]);
});

test("the check finds a range that is too wide", () => {
  expect(unsupportedOn(">=20.19")).toContain("node_modules/vite");
});
