import type { ComponentChildren } from "preact";
import { rich, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import { PlayerName } from "../../ui/SeatIcon";
import { b } from "../../ui/tags";
import { MiniCards } from "./cards";
import { describeReason } from "./answers";
import { Die } from "./Dice";
import { cardName, resourceName, type Catan, type Hand } from "./model";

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
      if (event.short)
        return (
          <span class="log-turn">{rich("catan.log.shortTurn", { name: name(event.seat) })}</span>
        );
      return <span class="log-turn">{t("catan.log.turn", { turn: event.turn })}</span>;
    case "shortage":
      return t("catan.log.shortage", { resource: resourceName(event.resource) });
    case "lapsed":
      // The line of the counter-offer follows, and says it all.
      if (event.why === "countered" || event.why === "replaced") return null;
      return (
        <span class="muted">{t("catan.log.lapsed", { why: t(`catan.lapse.${event.why}`) })}</span>
      );
    default:
      // The counter-offer has a line of its own.
      if (event.event === "declined" && event.countered) return null;
      if (typeof event.seat !== "number") return t("catan.log.noLongestRoad");
      return describePlayerEvent(event, name(event.seat), name);
  }
}

type PlayerEvent = Exclude<Event, { event: "turn_started" | "shortage" | "lapsed" }>;

function cardsOf(hand: Hand) {
  return <MiniCards hand={hand} />;
}

function termsOf({ give, get }: { give: Hand; get: Hand }) {
  return { give: cardsOf(give), get: cardsOf(get) };
}

function describePlayerEvent(
  event: PlayerEvent,
  name: ComponentChildren,
  nameOf: Name,
): ComponentChildren {
  switch (event.event) {
    case "rolled": {
      const [first, second] = event.dice;
      const dice = (
        <>
          <b>{first + second}</b> <Die value={first} /> <Die value={second} />
        </>
      );
      return rich("catan.log.rolled", { name, dice });
    }
    case "produced":
    case "discarded":
    case "took_plenty":
      return rich(`catan.log.${event.event}`, { name, cards: cardsOf(event.cards) });
    case "robber_moved":
    case "built_road":
    case "built_settlement":
    case "built_city":
    case "accepted":
    case "withdrew":
      return rich(`catan.log.${event.event}`, { name });
    case "stole": {
      const from = nameOf(event.from);
      return event.resource
        ? rich("catan.log.stole", { name, from, cards: cardsOf({ [event.resource]: 1 }) })
        : rich("catan.log.stoleUnseen", { name, from });
    }
    case "bought_card":
      return event.card
        ? rich("catan.log.bought", { name, card: cardName(event.card) })
        : rich("catan.log.boughtUnseen", { name });
    case "played_card":
      return rich("catan.log.played", { name, card: b(cardName(event.card)) });
    case "monopolised": {
      const cards = cardsOf({ [event.resource]: event.count });
      return rich("catan.log.monopolised", { name, cards, from: nameOf(event.from) });
    }
    case "traded_bank":
      return rich("catan.log.tradedBank", { name, ...termsOf(event) });
    case "offered": {
      const key = typeof event.counters === "number" ? "catan.log.countered" : "catan.log.offered";
      return rich(key, { name, ...termsOf(event) });
    }
    case "declined":
      return event.reason
        ? rich("catan.log.declinedWith", { name, reason: describeReason(event.reason) })
        : rich("catan.log.declined", { name });
    case "traded":
      return rich("catan.log.traded", { name, partner: nameOf(event.with), ...termsOf(event) });
    case "longest_road":
      return rich("catan.log.longestRoad", { name, b, length: event.length });
    case "largest_army":
      return rich("catan.log.largestArmy", { name, b, knights: event.knights });
    case "won":
      return rich("catan.log.won", { name, b, points: event.points });
  }
}
