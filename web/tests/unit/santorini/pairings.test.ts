import { expect, test, vi } from "vitest";
import { oddsOf, oddsOfPick } from "../../../src/games/santorini/pairings";
import { viewWith } from "./view";

vi.mock("../../../src/games/santorini/pairings.json", () => ({
  default: { pan: { zeus: 30, atlas: 60 }, zeus: { pan: 80 } },
}));

test("a pairing is judged from either seat", () => {
  expect(oddsOf("pan", 0, "atlas")).toEqual({ percent: 60, verdict: "fair" });
  expect(oddsOf("zeus", 1, "pan")).toEqual({ percent: 70, verdict: "uneven" });
  expect(oddsOf("pan", 1, "zeus")).toEqual({ percent: 20, verdict: "lopsided" });
  expect(oddsOf("atlas", 0, "pan")).toBeNull();
});

test("a pick has odds once its rival is known", () => {
  expect(oddsOfPick(viewWith({ step: "choose", gods: [null, null] }), "pan")).toBeNull();
  const second = viewWith({ step: "choose", mover: 1, gods: ["pan", null] });
  expect(oddsOfPick(second, "zeus")?.percent).toBe(70);
});

test("an offer is judged by the card that the opponent would take", () => {
  const offer = { step: "offer", mover: 1, gods: [null, null] } satisfies Parameters<
    typeof viewWith
  >[0];
  expect(oddsOfPick(viewWith({ ...offer, offered: ["pan"] }), "zeus")?.percent).toBe(80);
  expect(oddsOfPick(viewWith({ ...offer, offered: ["zeus"] }), "pan")?.percent).toBe(20);
});
