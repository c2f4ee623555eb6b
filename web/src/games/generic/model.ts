// The messages of a game that is not built in, as protocol/custom-games.md describes them.
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import type { Scene } from "../common/game";

export type Options = Record<string, unknown>;

export interface Generic {
  options: Options;
  setup: { seats: number[] };
  view: {
    data: unknown;
    board: string;
    secret_board?: string;
    labels: string[];
    scores: (number | null)[];
  };
  action: unknown;
  event:
    | { event: "moved"; seat: number; label: string | null }
    | { event: "said"; seat: number | null; text: string; secret_text?: string };
  ending: never;
  refusal: { reason: "not_legal" };
}

/** Puts the players' names into a game's text. */
export function withNames(text: string, table: TableInfo): string {
  return text.replace(/\{seat (\d)\}/g, (_, seat: string) => nameAt(table, Number(seat)));
}

/** One for each action in `scene.legal`. */
export function labelsOf({ legal, view, table }: Scene<Generic>): string[] {
  return legal.map((_, index) => withNames(view.labels[index] ?? "", table));
}

/** The order of an object's fields does not count, because a hint has them in another. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([name, value]) => isSameJson(value, (other as Options)[name]))
  );
}

/** The place of an action in `scene.legal`, or -1. */
export function indexOf(action: unknown, { legal }: Scene<Generic>): number {
  return legal.findIndex((listed) => isSameJson(listed, action));
}
