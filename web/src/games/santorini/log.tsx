import type { ComponentChildren } from "preact";
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import { PlayerName } from "../../ui/SeatIcon";
import { godName } from "./gods";
import type { Santorini } from "./model";

/** These name no winner, because the table decides that: the seat may have forfeited. */
const WINNING_EVENTS: Record<Santorini["ending"], string> = {
  climb: "reached the third level",
  drop: "leapt down two levels or more",
  no_moves: "left the other player no move",
};

function describePlayerEvent(event: Santorini["event"]): string {
  switch (event.event) {
    case "chose":
      return event.god === "none" ? "plays without a god" : `chose ${godName(event.god)}`;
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
    case "won":
      return WINNING_EVENTS[event.reason];
  }
}

export function describeEvent(event: Santorini["event"], table: TableInfo): ComponentChildren {
  return (
    <>
      <PlayerName seat={event.seat} name={nameAt(table, event.seat)} /> {describePlayerEvent(event)}
    </>
  );
}
