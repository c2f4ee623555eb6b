import "./answers.css";
import "./board.css";
import "./cards.css";
import "./controls.css";
import "./offers.css";
import "./panels.css";
import "./turn-order.css";
import { t } from "../../i18n";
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
  get tagline() {
    return t("catan.tagline");
  },
  seatCounts: [2, 3, 4, 5, 6],
  defaultSeats: 4,
  defaultOptions: DEFAULT_OPTIONS,
  optionsForSeats,
  get scoreName() {
    return t("column.points");
  },
  endings: {
    points: (names) => t("catan.ending.points", names),
    turn_limit: (names) => t("catan.ending.turn_limit", names),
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
