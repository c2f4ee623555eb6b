import type { Note, State } from "../protocol/types";
import { addAnnotations, NO_ANNOTATIONS, type Annotations } from "./notes";

/** The game as one seat, or a spectator, knows it. Times are by `performance.now`. */
export interface SeatView {
  state: State;
  setup: unknown;
  log: unknown[];
  annotations: Annotations;
  /** When the clock runs out. */
  deadline: number | null;
  /** When a bot stops waiting for answers to its offer. */
  answerDeadline: number | null;
  /** Since when nothing has been played. */
  waitingSince: number;
  /** The seat whose undo led to this state, if one did. */
  undoneBy: number | null;
}

export function nextSeatView(before: SeatView | undefined, state: State): SeatView {
  const now = performance.now();
  const after = (ms?: number | null) => (typeof ms === "number" ? now + ms : null);
  // A state with a history replaces all that came before.
  const kept = state.history ? undefined : before;
  const undos = undosIn(state.history ? (state.notes ?? []) : []);
  const isNewUndo = before && undos.length > undosIn(before.annotations.notes).length;
  return {
    state,
    setup: state.setup ?? before?.setup,
    log: [...(state.history ?? kept?.log ?? []), ...state.events],
    annotations: addAnnotations(kept?.annotations ?? NO_ANNOTATIONS, state, kept?.log.length ?? 0),
    deadline: after(state.clock_ms),
    answerDeadline: after(state.answer_ms),
    waitingSince: now - (state.waited_ms ?? 0),
    undoneBy: isNewUndo ? (undos.at(-1)?.seat ?? null) : null,
  };
}

/** A note without a step, such as a return, can make the server's wait for a move begin anew. */
export function withNote(view: SeatView, note: Note): SeatView {
  const annotations = addAnnotations(view.annotations, { notes: [note] }, view.log.length);
  return { ...view, annotations, waitingSince: performance.now() };
}

export function undosIn(notes: Note[]): Note[] {
  return notes.filter(({ note }) => note === "undone");
}
