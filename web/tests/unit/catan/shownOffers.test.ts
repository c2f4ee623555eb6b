import { expect, test } from "vitest";
import { arrangeOffers, READING_MS, REUSE_MS } from "../../../src/games/catan/shownOffers";
import type { ShownOffer } from "../../../src/games/catan/shownOffers";

/** Shows offers from seat 1 to seat 0 over time. An ended one is written as its negative id. */
function screenOf(seat: number, small = false) {
  let shown: ShownOffer[] = [];
  return (now: number, ...ids: number[]) => {
    const terms = { from: 1, give: {}, get: {}, waiting: [0], accepted: [], declined: [] };
    const offers = ids.map((id) => ({ id, ...terms }));
    shown = arrangeOffers(shown, { seat, view: { on_turn: 0, offers } }, now, small);
    return shown.map(({ offer, endedAt }) => (endedAt === undefined ? offer.id : -offer.id));
  };
}

test("an offer that replaces another does not take its place", () => {
  const show = screenOf(0);
  expect(show(0, 1)).toEqual([1]);
  expect(show(0, 2)).toEqual([-1, 2]);
  expect(show(REUSE_MS - 1, 3)).toEqual([-1, -2, 3]);
});

test("an open offer keeps its place, however long those above it have ended", () => {
  const show = screenOf(0);
  show(0, 1, 2);
  show(0, 2);
  expect(show(10 * READING_MS, 2, 3)).toEqual([-1, 2, 3]);
});

test("on a small screen an ended offer soon makes way for an open one", () => {
  const show = screenOf(0, true);
  show(0, 1, 2);
  expect(show(0, 2)).toEqual([-1, 2]);
  expect(show(REUSE_MS - 1, 2)).toEqual([-1, 2]);
  expect(show(REUSE_MS, 2)).toEqual([2]);
});

test("an ended offer stays to be read, unless its place is needed", () => {
  const show = screenOf(0);
  show(0, 1);
  show(0);
  expect(show(READING_MS - 1)).toEqual([-1]);
  expect(show(READING_MS)).toEqual([]);
  show(READING_MS, 2);
  show(READING_MS);
  expect(show(READING_MS + REUSE_MS, 3)).toEqual([3]);
});

test("an ended offer between other players goes at once", () => {
  const show = screenOf(2);
  expect(show(0, 1)).toEqual([1]);
  expect(show(0)).toEqual([]);
});
