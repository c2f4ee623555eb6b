import "./board.css";
import "./cards.css";
import "./dock.css";
import "./panels.css";
import type { Game } from "../game";
import { Cover, describeOptions, OptionsForm, Rules } from "./about";
import { DiceChart } from "./DiceChart";
import { describeEvent } from "./log";
import { DEFAULT_OPTIONS, playerAt, type Catan } from "./model";
import { Play } from "./Play";
import { SeatSummary, Supply } from "./summary";

export const catan: Game<Catan> = {
  kind: "catan",
  title: "Catan",
  tagline: "Settle an island, trade for what you lack, and mind the robber.",
  sizes: [2, 3, 4],
  defaultOptions: DEFAULT_OPTIONS,
  scoreName: "Points",
  hasSecrets: true,
  Cover,
  Rules,
  OptionsForm,
  Play,
  SeatSummary,
  Supply,
  Statistics: DiceChart,
  describeOptions,
  describeEvent,
  score: (view, seat) => playerAt(view, seat)?.points ?? 0,
};
