import "./answers.css";
import "./board.css";
import "./cards.css";
import "./controls.css";
import "./offers.css";
import "./panels.css";
import "./turn-order.css";
import { defineGame } from "../common/game";
import { Cover } from "./Cover";
import { DiceChart } from "./DiceChart";
import { describeEvent, isMove } from "./log";
import { DEFAULT_OPTIONS, playerAt, type Catan } from "./model";
import { describeOptions, MoreOptionsForm, OptionsForm, optionsForSeats } from "./options";
import { Play } from "./Play";
import { describePoints } from "./points";
import { refusals } from "./refusals";
import { Rules } from "./Rules";
import { describeAction } from "./suggestion";
import { SeatSummary, Supply } from "./summary";

export const catan = defineGame<Catan>({
  kind: "catan",
  title: "Catan",
  tagline: "Settle an island, trade for what you lack, and mind the robber.",
  seatCounts: [2, 3, 4, 5, 6],
  defaultSeats: 4,
  defaultOptions: DEFAULT_OPTIONS,
  optionsForSeats,
  scoreName: "Points",
  endings: {
    points: ({ winners }) => `${winners} reached the points to win.`,
    turn_limit: ({ winners }) => `The turns ran out, and ${winners} had the most points.`,
  },
  refusals,
  hasSecrets: true,
  awaitsAnswer: (legal) => legal.some((action) => action.do === "decline"),
  Cover,
  Rules,
  OptionsForm,
  MoreOptionsForm,
  Play,
  SeatSummary,
  Supply,
  Statistics: DiceChart,
  describeOptions,
  describeAction,
  describeEvent,
  isMove,
  winnerIn: (event) => (event.event === "won" ? event.seat : null),
  score: (view, seat) => playerAt(view, seat)?.points ?? 0,
  scoreDetails: ({ view }, seat) => describePoints(view, seat),
});
