// The server's cards, in the reader's language. A unit test compares the English with cards.json.
import { t } from "../../i18n";
import type { Card, God } from "./model";

const SIMPLE_GODS: God[] = [
  "apollo",
  "artemis",
  "athena",
  "atlas",
  "demeter",
  "hephaestus",
  "hermes",
  "minotaur",
  "pan",
  "prometheus",
];
const ADVANCED_GODS: God[] = [
  "aphrodite",
  "ares",
  "bia",
  "chaos",
  "charon",
  "chronus",
  "circe",
  "dionysus",
  "eros",
  "hera",
  "hestia",
  "hypnus",
  "limus",
  "medusa",
  "morpheus",
  "persephone",
  "poseidon",
  "selene",
  "triton",
  "zeus",
];

export const NO_GOD = cardOf("none");
export const SIMPLE_CARDS = SIMPLE_GODS.map(cardOf);
export const ADVANCED_CARDS = ADVANCED_GODS.map(cardOf);
export const CARDS = [NO_GOD, ...SIMPLE_CARDS, ...ADVANCED_CARDS];

function cardOf(god: God): Card {
  return {
    god,
    get name() {
      return godName(god);
    },
    get power() {
      return powerText(god);
    },
  };
}

export function godName(god: God): string {
  return t(`god.${god}.name`);
}

export function powerText(god: God): string {
  return t(`god.${god}.power`);
}

export function mayMeet(one: God, other: God): boolean {
  const pair = [one, other];
  if (pair.includes("circe") && pair.includes("eros")) return false;
  return one !== other || one === "none";
}
