// What the latest turn did, from the log.
import type { Santorini, Square } from "./model";

type Event = Santorini["event"];

/** The seat whose turn an event belongs to, or null if it changes no square. */
function actorOf(event: Event): number | null {
  if (event.event === "forced" || event.event === "worker_removed") return 1 - event.seat;
  return "at" in event || "to" in event ? event.seat : null;
}

/** The events of the latest turn that changed a square. That turn may be unfinished. */
export function lastTurnEvents(log: Event[]): Event[] {
  const steps = log.filter((event) => actorOf(event) !== null);
  const actors = steps.map(actorOf);
  return steps.slice(actors.findLastIndex((actor) => actor !== actors.at(-1)) + 1);
}

export function changedSquares(events: Event[]): Square[] {
  return events.flatMap((event) =>
    "at" in event ? event.at : "to" in event ? [event.from, event.to].flat() : [],
  );
}
