// Which of the moves made for a player they have not been told of yet.
import { storedSignal } from "../browser/storage";
import type { PlayedFor } from "../protocol/types";
import type { SeatView } from "./seatView";

const SEATS_KEPT = 40;

/** For a table and seat, the length of the log when the player last looked. Newest last. */
const seenUpTo = storedSignal<[string, number][]>("seenUpTo", []);

function keyOf({ state }: SeatView): string {
  return `${state.table} ${state.seat}`;
}

export function unseenMoves(view: SeatView): PlayedFor[] {
  const seen = seenUpTo.value.find(([key]) => key === keyOf(view))?.[1] ?? 0;
  return view.annotations.playedFor
    .filter(({ seat, to }) => seat === view.state.seat && to > seen)
    .map((moves) => ({ ...moves, from: Math.max(moves.from, seen) }));
}

export function markSeen(view: SeatView): void {
  if (unseenMoves(view).length === 0) return;
  const others = seenUpTo.value.filter(([key]) => key !== keyOf(view));
  seenUpTo.value = [...others.slice(1 - SEATS_KEPT), [keyOf(view), view.log.length]];
}
