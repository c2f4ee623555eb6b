import type { View } from "../../../src/games/santorini/model";

/** Seat 0 is to move from B2 or D2 on a flat board, and seat 1 stands on C3 and E5. */
export function viewWith(changes: Partial<View>): View {
  return {
    heights: "0".repeat(25),
    domes: [],
    workers: [
      ["B2", "D2"],
      ["C3", "E5"],
    ],
    gods: ["none", "none"],
    turn: 2,
    mover: 0,
    step: "move",
    active: [],
    left: null,
    built: null,
    barred: null,
    ...changes,
  };
}
