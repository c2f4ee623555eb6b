// Which offers are on the screen, and where. An open offer never moves, and an ended one keeps its
// place for a while, so that a press that was meant for one offer cannot land on another.
// A small screen has no room for that, so there an offer that moves up ignores presses briefly.
import { useEffect, useRef, useState } from "preact/hooks";
import type { CatanOffer } from "../../protocol/types";
import type { Scene } from "../common/game";
import type { Catan } from "./model";

/** How long an ended offer stays, so that its reason can be read. */
export const READING_MS = 6000;
/** How long after its end a new offer may take its place. */
export const REUSE_MS = 2000;
/** How long an offer that has moved ignores presses. */
export const SETTLING_MS = 600;
/** As in offers.css. */
const SMALL_SCREEN = "(max-width: 860px), (max-height: 500px)";

export interface ShownOffer {
  /** As it was last seen open. */
  offer: CatanOffer;
  counter: boolean;
  /** By `performance.now`. Absent while the offer is open. */
  endedAt?: number;
  /** When it last moved up. */
  movedAt?: number;
}

export function askedSeats({ accepted, waiting, declined }: CatanOffer): number[] {
  return [...accepted, ...waiting, ...declined].sort();
}

type Position = Pick<Scene<Catan>, "seat"> & { view: Pick<Catan["view"], "offers" | "on_turn"> };

export function arrangeOffers(
  before: ShownOffer[],
  { view, seat }: Position,
  now: number,
  smallScreen = false,
): ShownOffer[] {
  // Only an offer's maker and those who were asked need time for it.
  const endedFor = ({ offer, endedAt }: ShownOffer, ms: number) =>
    endedAt !== undefined &&
    (now - endedAt >= ms || ![offer.from, ...askedSeats(offer)].some((one) => one === seat));
  const shown = before.map((old): ShownOffer => {
    const offer = view.offers.find(({ id }) => id === old.offer.id);
    return offer ? { ...old, offer, endedAt: undefined } : { ...old, endedAt: old.endedAt ?? now };
  });
  for (const offer of view.offers) {
    if (shown.some((old) => old.offer.id === offer.id)) continue;
    const lastOpen = shown.findLastIndex(({ endedAt }) => endedAt === undefined);
    const free = shown.findIndex((old, place) => place > lastOpen && endedFor(old, REUSE_MS));
    shown[free < 0 ? shown.length : free] = { offer, counter: offer.from !== view.on_turn };
  }
  if (smallScreen && view.offers.length > 0) {
    return shown
      .filter((one) => !endedFor(one, REUSE_MS))
      .map((one, place) => (one === shown[place] ? one : { ...one, movedAt: now }));
  }
  return shown.slice(0, shown.findLastIndex((one) => !endedFor(one, READING_MS)) + 1);
}

export function useShownOffers(scene: Scene<Catan>): ShownOffer[] {
  const shown = useRef<ShownOffer[]>([]);
  const [tick, setTick] = useState(0);
  // A spectator presses nothing, and a replay can go backwards.
  const before = scene.seat === null ? [] : shown.current;
  const [now, small] = [performance.now(), matchMedia(SMALL_SCREEN).matches];
  shown.current = scene.due.length === 0 ? [] : arrangeOffers(before, scene, now, small);
  const changes = shown.current.flatMap(({ endedAt = -Infinity, movedAt = -Infinity }) => [
    endedAt + REUSE_MS,
    endedAt + READING_MS,
    movedAt + SETTLING_MS,
  ]);
  const nextChange = Math.min(...changes.filter((at) => at > now));
  useEffect(() => {
    if (nextChange === Infinity) return;
    const wait = Math.ceil(nextChange - performance.now()) + 1;
    const timer = setTimeout(() => setTick(tick + 1), wait);
    return () => clearTimeout(timer);
  }, [nextChange, tick]);
  return shown.current;
}
