import type { ComponentChildren } from "preact";
import { nameAt } from "../../protocol/table";
import type { SantoriniWinReason, TableInfo } from "../../protocol/types";
import { PlayerName } from "../../ui/SeatIcon";
import { godName } from "./cards";
import type { Santorini } from "./model";

/** These name no winner, because the table decides that: the seat may have forfeited. */
const WINNING_EVENTS: Record<SantoriniWinReason, string> = {
  climb: "reached the third level",
  drop: "leapt down two levels or more",
  meeting: "brought both workers together on level 1",
  towers: "has the five complete towers that Chronus needs",
  no_moves: "left the other player no move",
  turn_limit: "reached the limit of turns",
};

function describePlayerEvent(event: Extract<Santorini["event"], { seat: number }>): string {
  switch (event.event) {
    case "offered":
      return `offered ${godName(event.god)}`;
    case "chose":
      return event.god === "none" ? "plays without a god" : `plays as ${godName(event.god)}`;
    case "placed":
      return `placed a worker on ${event.at}`;
    case "moved":
      return `moved ${event.from} to ${event.to}`;
    case "forced":
      return `was forced from ${event.from} to ${event.to}`;
    case "walked":
      return `walked to ${event.to.join(" and ")}`;
    case "built":
      return `built ${event.dome ? "a dome" : `level ${event.level}`} on ${event.at}`;
    case "skipped":
      return "skipped the extra step";
    case "barred":
      return "cannot move up next turn";
    case "block_removed":
      return `removed a block from ${event.at}, leaving level ${event.level}`;
    case "worker_removed":
      return `lost the worker on ${event.at} to ${godName(event.god)}`;
    case "drew":
      return `drew ${godName(event.god)} from the pile of Chaos`;
    case "power_taken":
      return `took the power of ${godName(event.god)}`;
    case "power_returned":
      return `gave back the power of ${godName(event.god)}`;
    case "extra_turn":
      return "completed a tower, and may play a turn with an enemy worker";
    case "won":
      return WINNING_EVENTS[event.reason];
  }
}

export function describeEvent(event: Santorini["event"], table: TableInfo): ComponentChildren {
  if (event.event === "turn_limit") return "The game reached its limit of turns";
  return (
    <>
      <PlayerName seat={event.seat} name={nameAt(table, event.seat)} /> {describePlayerEvent(event)}
    </>
  );
}

const MOVES = [
  "offered",
  "chose",
  "placed",
  "moved",
  "walked",
  "built",
  "block_removed",
  "skipped",
];

export function isMove({ event }: Santorini["event"]): boolean {
  return MOVES.includes(event);
}
