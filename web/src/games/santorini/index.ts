import "./santorini.css";
import "./gods.css";
import type { Game } from "../game";
import { Cover, describeOptions, OptionsForm, Rules } from "./about";
import { levelAt, type Santorini } from "./model";
import { SeatSummary } from "./gods";
import { describeEvent } from "./log";
import { Play } from "./Play";

export const santorini: Game<Santorini> = {
  kind: "santorini",
  title: "Santorini",
  tagline: "Build white towers and race to the top, with a god on your side.",
  sizes: [2],
  defaultOptions: { gods: "choose" },
  scoreName: "Highest worker",
  Cover,
  Rules,
  OptionsForm,
  Play,
  SeatSummary,
  describeOptions,
  describeEvent,
  hasSecrets: false,
  score: (view, seat) => Math.max(0, ...(view.workers[seat] ?? []).map((at) => levelAt(view, at))),
};
