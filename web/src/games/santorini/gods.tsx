import { capitalize } from "../../util/text";
import type { God } from "./model";

/** Each god's hue and symbol: a lyre, a bow, an owl, the globe, wheat, a hammer, and so on. */
const ICONS: Record<God, [hue: number, path: string]> = {
  none: [210, "M13 37h22M16 33h16M18 33V17M24 33V17M30 33V17M15 17h18l2-5H13z"],
  apollo: [
    40,
    "M13 11c6 1 4 7 2 13s2 11 9 11 11-5 9-11-4-12 2-13M17 16h14M21 16v18M27 16v18M19 39h10",
  ],
  artemis: [160, "M18 9c15 5 15 25 0 30M18 9v30M10 24h29M34 20l5 4-5 4M10 24l-2-3M10 24l-2 3"],
  athena: [
    225,
    "M13 11l6 3h10l6-3v16c0 7-5 12-11 12s-11-5-11-12zM19 18a3.5 3.5 0 100 7 3.5 3.5 0 000-7M29 18a3.5 3.5 0 100 7 3.5 3.5 0 000-7M22 28l2 3 2-3",
  ],
  atlas: [
    195,
    "M24 8a11 11 0 100 22 11 11 0 000-22M13 19h22M24 8c-6 6-6 16 0 22 6-6 6-16 0-22M11 28l5 8h16l5-8M24 36v5",
  ],
  demeter: [
    85,
    "M24 41V17M24 17c-4-3-3-7 0-10 3 3 4 7 0 10M24 26c-6 0-9-4-9-9 6 0 9 4 9 9 0-5 3-9 9-9 0 5-3 9-9 9M24 35c-6 0-9-4-9-9 6 0 9 4 9 9 0-5 3-9 9-9 0 5-3 9-9 9",
  ],
  hephaestus: [
    15,
    "M9 26h30c-1 4-5 6-10 6l2 7H16l2-7c-5 0-9-2-9-6zM16 12l7-4 6 11-7 3zM26 13l11-5",
  ],
  hermes: [
    180,
    "M11 36c0-15 9-23 28-25-1 5-4 8-10 9l6 1c-2 4-6 6-12 6l6 2c-4 4-9 4-14 3M11 36l-2 3",
  ],
  minotaur: [
    350,
    "M17 20C10 19 8 14 10 9c2 4 5 6 10 6h8c5 0 8-2 10-6 2 5 0 10-7 11l-2 14H19zM21 23v1M27 23v1M20.5 34a3.5 4.5 0 107 0",
  ],
  pan: [120, "M12 11h24v12h-6v5h-6v5h-6v5h-6zM18 11v22M24 11v17M30 11v12M10 17h28"],
  prometheus: [
    25,
    "M16 26h16l-4 5h-8zM22 31l1 10h2l1-10M19 26c-5-6 1-9 1-13 2 1 3 2 3 4 2-3 3-6 2-10 7 6 9 14 4 19",
  ],
};

/** The server's card texts, repeated because the rules are also shown where no game has begun. */
export const POWER_TEXTS: Record<God, string> = {
  none: "Move, then build, with no power.",
  apollo: "You may move onto an enemy worker, which is forced to the square you left.",
  artemis: "You may move the same worker a second time, but not back to where it began.",
  athena: "After you move up, the enemy cannot move up until your next turn.",
  atlas: "You may build a dome at any level.",
  demeter: "You may build a second time, on another square.",
  hephaestus: "You may add a second block, never a dome, on the square you built on.",
  hermes:
    "Instead of moving, both your workers may walk any distance, even none, each on its own level. Then either builds.",
  minotaur:
    "You may move onto an enemy worker if the next square in that line is free. The enemy is pushed there.",
  pan: "You also win by moving down two levels or more.",
  prometheus: "You may build before moving as well as after. That worker then cannot move up.",
};

export const GODS = Object.keys(ICONS) as God[];

export function godName(god: God): string {
  return god === "none" ? "No god" : capitalize(god);
}

export function GodIcon({ god }: { god: God }) {
  const [hue, path] = ICONS[god];
  return (
    <svg class="god-icon" viewBox="-4 -4 56 56" style={{ "--hue": hue }} aria-hidden="true">
      <circle cx="24" cy="24" r="28" />
      <circle class="rim" cx="24" cy="24" r="25" />
      <path d={path} />
    </svg>
  );
}
