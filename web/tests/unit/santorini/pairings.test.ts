import { expect, test } from "vitest";
import type { View } from "../../../src/games/santorini/model";
import { oddsOf, oddsOfPick } from "../../../src/games/santorini/pairings";
import { viewWith } from "./view";

const TABLE = { pan: { zeus: 30, atlas: 60 }, zeus: { pan: 80 } };

test("a pairing is judged from either seat", () => {
  expect(oddsOf(TABLE, "pan", 0, "atlas")).toEqual({ percent: 60, verdict: "fair" });
  expect(oddsOf(TABLE, "zeus", 1, "pan")).toEqual({ percent: 70, verdict: "uneven" });
  expect(oddsOf(TABLE, "pan", 1, "zeus")).toEqual({ percent: 20, verdict: "lopsided" });
  expect(oddsOf(TABLE, "atlas", 0, "pan")).toBeNull();
});

test("a pick has odds once its rival is known", () => {
  expect(oddsOfPick(TABLE, viewWith({ step: "choose", gods: [null, null] }), "pan")).toBeNull();
  const second = viewWith({ step: "choose", mover: 1, gods: ["pan", null] });
  expect(oddsOfPick(TABLE, second, "zeus")?.percent).toBe(70);
});

test("an offer is judged by the card that the opponent would take", () => {
  const offer = { step: "offer", mover: 1, gods: [null, null] } satisfies Partial<View>;
  expect(oddsOfPick(TABLE, viewWith({ ...offer, offered: ["pan"] }), "zeus")?.percent).toBe(20);
  expect(oddsOfPick(TABLE, viewWith({ ...offer, offered: ["zeus"] }), "pan")?.percent).toBe(20);
});
