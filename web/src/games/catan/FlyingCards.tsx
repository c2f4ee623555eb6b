// Animates cards that change hands.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../common/game";
import { MiniCard } from "./cards";
import { playerAt, toCardList, type Catan, type Hand, type Resource } from "./model";

const FLIGHT_MS = 850;
const STAGGER_MS = 90;
const AFTER_DICE_MS = 350;
const MAX_FLYING_CARDS = 24;
const BANK = "[data-bank]";

interface Flight {
  resource?: Resource | null;
  /** Selectors of the two ends. */
  from: string;
  to: string;
}

/** The tiles that paid a player a resource: those of the roll, or of the second settlement. */
function producingTiles({ setup, view }: Scene<Catan>, seat: number, resource: Resource): string[] {
  const player = playerAt(view, seat);
  const buildings = player ? [...player.settlements, ...player.cities] : [];
  const roll = view.dice && view.dice[0] + view.dice[1];
  return setup.tiles
    .filter(
      ({ at, terrain }) => terrain === resource && buildings.some((node) => node.includes(at)),
    )
    .filter(({ at, number }) => !roll || (number === roll && at !== view.robber))
    .map(({ at }) => `[data-tile="${at}"]`);
}

function flightsOf(event: Catan["event"], scene: Scene<Catan>): Flight[] {
  const holder = (seat: number) => `[data-${seat === scene.seat ? "hand" : "seat"}="${seat}"]`;
  const send = (hand: Hand, from: string, to: string) =>
    toCardList(hand).map((resource) => ({ resource, from, to }));
  switch (event.event) {
    case "produced":
      return toCardList(event.cards).map((resource, index) => {
        const tiles = producingTiles(scene, event.seat, resource);
        return { resource, from: tiles[index % tiles.length] ?? BANK, to: holder(event.seat) };
      });
    case "stole":
      return [{ resource: event.resource, from: holder(event.from), to: holder(event.seat) }];
    case "monopolised":
      return send({ [event.resource]: event.count }, holder(event.from), holder(event.seat));
    case "discarded":
      return send(event.cards, holder(event.seat), BANK);
    case "took_plenty":
      return send(event.cards, BANK, holder(event.seat));
    case "bought_card":
      return [{ from: BANK, to: holder(event.seat) }];
    case "traded":
    case "traded_bank": {
      const partner = event.event === "traded" ? holder(event.with) : BANK;
      const own = holder(event.seat);
      return [...send(event.give, own, partner), ...send(event.get, partner, own)];
    }
    default:
      return [];
  }
}

type ScheduledFlight = Flight & { key: string; delay: number };

export function FlyingCards({ scene }: { scene: Scene<Catan> }) {
  const [flights, setFlights] = useState<ScheduledFlight[]>([]);
  const shown = useRef(scene.seq);
  useEffect(() => {
    if (shown.current === scene.seq) return;
    shown.current = scene.seq;
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const wait = scene.events.some(({ event }) => event === "rolled") ? AFTER_DICE_MS : 0;
    const added = scene.events
      .flatMap((event) => flightsOf(event, scene))
      .map((flight, at) => ({
        ...flight,
        key: `${performance.now()} ${at}`,
        delay: wait + at * STAGGER_MS,
      }));
    setFlights((flying) => [...flying, ...added].slice(-MAX_FLYING_CARDS));
  }, [scene]);
  return (
    <div class="flying-cards secret" aria-hidden="true">
      {flights.map((flight) => (
        <FlyingCard key={flight.key} flight={flight} />
      ))}
    </div>
  );
}

function centreOf(selector: string): string | null {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}

/** It is invisible before and after its flight. */
function FlyingCard({ flight }: { flight: ScheduledFlight }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [from, to] = [centreOf(flight.from), centreOf(flight.to)];
    if (!from || !to) return;
    element.current?.animate(
      [
        { translate: from, scale: 0.4, opacity: 0 },
        { translate: from, scale: 1.15, opacity: 1, offset: 0.25, easing: "ease-in-out" },
        { translate: to, scale: 0.9, opacity: 1, offset: 0.9 },
        { translate: to, scale: 0.5, opacity: 0 },
      ],
      { duration: FLIGHT_MS, delay: flight.delay },
    );
  }, [flight]);
  return (
    <div ref={element}>
      <MiniCard resource={flight.resource} />
    </div>
  );
}
