import type { ComponentChildren } from "preact";
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import { PlayerName } from "../../ui/SeatIcon";
import { MiniCards } from "./cards";
import { DECLINE_REASONS } from "./answers";
import { Die } from "./Dice";
import { CARDS, type Catan } from "./model";
import { LAPSE_REASONS } from "./offerEndings";

type Event = Catan["event"];
type Name = (seat: number) => ComponentChildren;

const CONSEQUENCES: Event["event"][] = [
  "turn_started",
  "produced",
  "shortage",
  "lapsed",
  "longest_road",
  "largest_army",
  "won",
];

export function isMove({ event }: Event): boolean {
  return !CONSEQUENCES.includes(event);
}

export function describeEvent(event: Event, table: TableInfo): ComponentChildren {
  const name: Name = (seat) => <PlayerName seat={seat} name={nameAt(table, seat)} />;
  switch (event.event) {
    case "turn_started":
      if (event.short) return <span class="log-turn">Short turn of {name(event.seat)}</span>;
      return <span class="log-turn">Turn {event.turn}</span>;
    case "shortage":
      return `The bank is short of ${event.resource}`;
    case "lapsed":
      // The line of the counter-offer follows, and says it all.
      if (event.why === "countered" || event.why === "replaced") return null;
      return <span class="muted">An offer closed: {LAPSE_REASONS[event.why]}</span>;
    default:
      // The counter-offer has a line of its own.
      if (event.event === "declined" && event.countered) return null;
      if (typeof event.seat !== "number") return "Nobody holds the Longest Road";
      return (
        <>
          {name(event.seat)} {describePlayerEvent(event, name)}
        </>
      );
  }
}

type PlayerEvent = Exclude<Event, { event: "turn_started" | "shortage" | "lapsed" }>;

// One line for each event reads better than a formatter's five.
// prettier-ignore
function describePlayerEvent(event: PlayerEvent, name: Name): ComponentChildren {
  switch (event.event) {
    case "rolled": {
      const [first, second] = event.dice;
      return <>rolled <b>{first + second}</b> <Die value={first} /> <Die value={second} /></>;
    }
    case "produced":
      return <>got <MiniCards hand={event.cards} /></>;
    case "discarded":
      return <>discarded <MiniCards hand={event.cards} /></>;
    case "robber_moved":
      return "moved the robber";
    case "stole": {
      const stolen = event.resource ? <MiniCards hand={{ [event.resource]: 1 }} /> : "a card";
      return <>stole {stolen} from {name(event.from)}</>;
    }
    case "built_road":
      return "built a road";
    case "built_settlement":
      return "built a settlement";
    case "built_city":
      return "built a city";
    case "bought_card":
      return `bought a ${event.card ? CARDS[event.card].name : "development"} card`;
    case "played_card":
      return <>played <b>{CARDS[event.card].name}</b></>;
    case "took_plenty":
      return <>took <MiniCards hand={event.cards} /> from the bank</>;
    case "monopolised":
      return <>took <MiniCards hand={{ [event.resource]: event.count }} /> from {name(event.from)}</>;
    case "traded_bank":
      return <>gave the bank <MiniCards hand={event.give} /> for <MiniCards hand={event.get} /></>;
    case "offered": {
      const verb = typeof event.counters === "number" ? "countered with" : "offered";
      return <>{verb} <MiniCards hand={event.give} /> for <MiniCards hand={event.get} /></>;
    }
    case "accepted":
      return "accepted the offer";
    case "declined":
      return event.reason ? `declined: “${DECLINE_REASONS[event.reason]}”` : "declined the offer";
    case "withdrew":
      return "withdrew an offer";
    case "traded":
      return <>gave {name(event.with)} <MiniCards hand={event.give} /> for <MiniCards hand={event.get} /></>;
    case "longest_road":
      return <>took the <b>Longest Road</b>, at {event.length}</>;
    case "largest_army":
      return <>took the <b>Largest Army</b>, with {event.knights} knights</>;
    case "won":
      return <b>reached {event.points} points</b>;
  }
}
