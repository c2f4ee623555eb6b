import type { ComponentChildren } from "preact";
import { rich, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import { PlayerName } from "../../ui/SeatIcon";
import { godName } from "./cards";
import type { Santorini } from "./model";

type PlayerEvent = Extract<Santorini["event"], { seat: number }>;

function describePlayerEvent(event: PlayerEvent, name: ComponentChildren): ComponentChildren {
  switch (event.event) {
    case "chose":
      return event.god === "none"
        ? rich("santorini.log.choseNone", { name })
        : rich("santorini.log.chose", { name, god: godName(event.god) });
    case "offered":
    case "drew":
    case "power_taken":
    case "power_returned":
      return rich(`santorini.log.${event.event}`, { name, god: godName(event.god) });
    case "placed":
      return rich("santorini.log.placed", { name, at: event.at });
    case "moved":
    case "forced":
      return rich(`santorini.log.${event.event}`, { name, from: event.from, to: event.to });
    case "walked":
      return rich("santorini.log.walked", { name, to: event.to });
    case "built":
      return rich(event.dome ? "santorini.log.domed" : "santorini.log.built", { ...event, name });
    case "block_removed":
      return rich("santorini.log.block_removed", { ...event, name });
    case "worker_removed":
      return rich("santorini.log.worker_removed", { name, at: event.at, god: godName(event.god) });
    case "skipped":
    case "barred":
    case "extra_turn":
      return rich(`santorini.log.${event.event}`, { name });
    case "won":
      // These name no winner, because the table decides that: the seat may have forfeited.
      return rich(`santorini.won.${event.reason}`, { name });
  }
}

export function describeEvent(event: Santorini["event"], table: TableInfo): ComponentChildren {
  if (event.event === "turn_limit") return t("santorini.log.turnLimit");
  return describePlayerEvent(
    event,
    <PlayerName seat={event.seat} name={nameAt(table, event.seat)} />,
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
