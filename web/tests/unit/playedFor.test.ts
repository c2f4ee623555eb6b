import { expect, test } from "vitest";
import type { Note, State } from "../../src/protocol/types";
import {
  forgetSeenBeyondLog,
  markSeen,
  unseenMoves,
  unseenSeatGiven,
} from "../../src/table/playedFor";
import { nextSeatView } from "../../src/table/seatView";

/** Seat 0's first state, in which the clock made the events from `from` on. */
function view(table: string, length: number, from: number, notes: Note[] = []) {
  const played_for = [{ seat: 0, by: "clock", from, to: length }];
  const history = Array.from({ length });
  const state = { table, seat: 0, history, events: [], notes, played_for };
  return nextSeatView(undefined, state as unknown as State);
}

test("an undo brings no old moves back, and hides no new ones", () => {
  markSeen(view("undo", 6, 4));
  const undone = view("undo", 3, 1, [{ note: "undone", seat: 1, at: 3 }]);
  forgetSeenBeyondLog(undone);
  expect(unseenMoves(undone)).toEqual([]);
  expect(unseenMoves(view("undo", 5, 3))).toMatchObject([{ from: 3, to: 5 }]);
});

test("whoever is given a seat is told once, and not of the moves made for its earlier holder", () => {
  const given = view("given", 4, 0, [{ note: "seat_given", seat: 0, at: 4, former_name: "Ada" }]);
  expect(unseenMoves(given)).toEqual([]);
  expect(unseenSeatGiven(given)?.former_name).toBe("Ada");
  markSeen(given);
  expect(unseenSeatGiven(given)).toBeUndefined();
});
