import type { Replay } from "../protocol/types";
import { addAnnotations, NO_ANNOTATIONS, type Annotations } from "../table/notes";

/** The events, notes and moves made for a player, from the start through position `at`. */
export function logUpTo({ positions }: Replay, at: number) {
  const events: unknown[] = [];
  let annotations: Annotations = NO_ANNOTATIONS;
  for (const position of positions.slice(0, at + 1)) {
    annotations = addAnnotations(annotations, position, events.length);
    events.push(...position.events);
  }
  return { events, annotations };
}
