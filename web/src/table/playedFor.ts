// What happened to a player's seat that they have not been told of yet.
import { storedSignal } from "../browser/storage";
import type { PlayedFor } from "../protocol/types";
import type { LogNote } from "./notes";
import type { SeatView } from "./seatView";

const SEATS_KEPT = 40;

/** For a table and seat, the length of the log when the player last looked. Newest last. */
const seenUpTo = storedSignal<[string, number][]>("seenUpTo", []);

function keyOf({ state }: SeatView): string {
  return `${state.table} ${state.seat}`;
}

function seenOf(view: SeatView): number {
  return seenUpTo.value.find(([key]) => key === keyOf(view))?.[1] ?? -1;
}

function latestNote({ annotations, state }: SeatView, kind: LogNote["note"]): LogNote | undefined {
  return annotations.notes.findLast(({ note, seat }) => note === kind && seat === state.seat);
}

/** Leaves out those for the seat's earlier holder, and those before the player's own undo. */
export function unseenMoves(view: SeatView): PlayedFor[] {
  const notes = [latestNote(view, "seat_given"), latestNote(view, "undone")];
  const seen = Math.max(seenOf(view), ...notes.map((note) => note?.at ?? 0));
  return view.annotations.playedFor
    .filter(({ seat, to }) => seat === view.state.seat && to > seen)
    .map((moves) => ({ ...moves, from: Math.max(moves.from, seen) }));
}

/** The note by which the player got this seat, until they have acted or dismissed it. */
export function unseenSeatGiven(view: SeatView): LogNote | undefined {
  const note = latestNote(view, "seat_given");
  return note && note.at > seenOf(view) ? note : undefined;
}

export function markSeen(view: SeatView): void {
  if (unseenMoves(view).length > 0 || unseenSeatGiven(view)) setSeen(view);
}

/** An undo shortens the log, and what then takes those places is new. */
export function forgetSeenBeyondLog(view: SeatView): void {
  if (seenOf(view) > view.log.length) setSeen(view);
}

function setSeen(view: SeatView): void {
  const others = seenUpTo.value.filter(([key]) => key !== keyOf(view));
  seenUpTo.value = [...others.slice(1 - SEATS_KEPT), [keyOf(view), view.log.length]];
}
