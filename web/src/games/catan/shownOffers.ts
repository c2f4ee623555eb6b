// Which offers are on the screen, and where. An open offer never moves, and an ended one keeps its
// place for a while, so that a press that was meant for one offer cannot land on another.
import { useEffect, useRef, useState } from "preact/hooks";
import type { CatanOffer } from "../../protocol/types";
import type { Scene } from "../common/game";
import type { Catan } from "./model";

/** How long an ended offer stays, so that its reason can be read. */
export const READING_MS = 6000;
/** How long after its end a new offer may take its place. */
export const REUSE_MS = 2000;

export interface ShownOffer {
  /** As it was last seen open. */
  offer: CatanOffer;
  counter: boolean;
  /** By `performance.now`. Absent while the offer is open. */
  endedAt?: number;
}

export function askedSeats({ accepted, waiting, declined }: CatanOffer): number[] {
  return [...accepted, ...waiting, ...declined].sort();
}

type Position = Pick<Scene<Catan>, "seat"> & { view: Pick<Catan["view"], "offers" | "on_turn"> };

export function arrangeOffers(
  before: ShownOffer[],
  { view, seat }: Position,
  now: number,
): ShownOffer[] {
  // Only an offer's maker and those who were asked need time for it.
  const endedFor = ({ offer, endedAt }: ShownOffer, ms: number) =>
    endedAt !== undefined &&
    (now - endedAt >= ms || ![offer.from, ...askedSeats(offer)].some((one) => one === seat));
  const shown = before.map((old): ShownOffer => {
    const offer = view.offers.find(({ id }) => id === old.offer.id);
    return offer ? { offer, counter: old.counter } : { endedAt: now, ...old };
  });
  for (const offer of view.offers) {
    if (shown.some((old) => old.offer.id === offer.id)) continue;
    const lastOpen = shown.findLastIndex(({ endedAt }) => endedAt === undefined);
    const free = shown.findIndex((old, place) => place > lastOpen && endedFor(old, REUSE_MS));
    shown[free < 0 ? shown.length : free] = { offer, counter: offer.from !== view.on_turn };
  }
  return shown.slice(0, shown.findLastIndex((one) => !endedFor(one, READING_MS)) + 1);
}

export function useShownOffers(scene: Scene<Catan>): ShownOffer[] {
  const shown = useRef<ShownOffer[]>([]);
  const [, setTick] = useState(0);
  // A spectator presses nothing, and a replay can go backwards.
  const before = scene.seat === null ? [] : shown.current;
  shown.current = scene.due.length === 0 ? [] : arrangeOffers(before, scene, performance.now());
  const endedAt = shown.current.at(-1)?.endedAt;
  useEffect(() => {
    if (endedAt === undefined) return;
    const wait = endedAt + READING_MS - performance.now();
    const timer = setTimeout(() => setTick((tick) => tick + 1), Math.ceil(wait) + 1);
    return () => clearTimeout(timer);
  }, [endedAt]);
  return shown.current;
}
