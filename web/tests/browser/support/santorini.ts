import type { Page } from "@playwright/test";
import type { SantoriniOptions } from "../../../src/protocol/types";
import type { Client } from "./client";
import { clickAndWait, spot } from "./page";

export async function place(page: Page, ...squares: string[]): Promise<void> {
  for (const square of squares) await clickAndWait(spot(page, `Place a worker on ${square}`));
}

export async function build(page: Page, square: string): Promise<void> {
  await clickAndWait(spot(page, `Build on ${square}`));
}

export async function move(page: Page, from: string, to: string, buildOn?: string): Promise<void> {
  await spot(page, `Select the worker on ${from}`).click();
  await clickAndWait(spot(page, `Move to ${to}`));
  if (buildOn) await build(page, buildOn);
}

/** Starts a game in which `first` is to move from B2 or D2, and `second` stands on C3 and E5. */
export async function startWithWorkersPlaced(
  first: Client,
  second: Client,
  gods: SantoriniOptions["gods"],
): Promise<string> {
  const table = await first.create({ game: "santorini", options: { gods } });
  await first.join(table);
  await second.join(table);
  await first.start();
  for (const at of ["B2", "D2"]) await first.act({ do: "place", at });
  for (const at of ["C3", "E5"]) await second.act({ do: "place", at });
  return `/t/${table}`;
}
