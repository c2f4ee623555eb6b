// What the table adds to a game's events: its notes, and which moves were made for a player.
import type { Note, PlayedFor, State } from "../protocol/types";

/** `at` is the number of events in the log before it. */
export type LogNote = Note & { at: number };

/** Notes and moves made for a player, by their places in the whole log. */
export interface Annotations {
  notes: LogNote[];
  playedFor: PlayedFor[];
}

export const NO_ANNOTATIONS: Annotations = { notes: [], playedFor: [] };

/** A state, or a position of a replay. */
type Step = Pick<State, "notes" | "played_for">;

/** Adds those of a step whose events begin at `offset` in the log. */
export function addAnnotations(known: Annotations, step: Step, offset: number): Annotations {
  const notes = (step.notes ?? []).map((note) => ({ ...note, at: offset + (note.at ?? 0) }));
  const playedFor = (step.played_for ?? []).map((range) => ({
    ...range,
    from: offset + range.from,
    to: offset + range.to,
  }));
  return { notes: [...known.notes, ...notes], playedFor: [...known.playedFor, ...playedFor] };
}
