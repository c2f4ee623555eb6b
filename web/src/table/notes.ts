// What the table adds to a game's events: its notes, and which moves were made for a player.

export interface LogNote {
  note: "timed_out" | "stand_in" | "returned" | "resigned";
  seat: number;
  /** How many events of the log come before it. */
  at: number;
}

/** The events `from` up to, but not including, `to` were made for `seat`. */
export interface PlayedFor {
  seat: number;
  by: "clock" | "stand_in";
  from: number;
  to: number;
}

/** Notes and moves made for a player, by their places in the whole log. */
export interface Annotations {
  notes: LogNote[];
  playedFor: PlayedFor[];
}

export const NO_ANNOTATIONS: Annotations = { notes: [], playedFor: [] };

/** A state, or a position of a replay. */
interface Step {
  notes?: (Omit<LogNote, "at"> & { at?: number | null })[];
  played_for?: PlayedFor[];
}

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
