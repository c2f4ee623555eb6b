import "./santorini.css";
import "./effects.css";
import "./gods.css";
import "./picker.css";
import "./layout.css";
import { t } from "../../i18n";
import { defineGame } from "../common/game";
import { Cover } from "./Cover";
import { endings, scoreDetails } from "./endings";
import { describeEvent, isMove } from "./log";
import { levelAt, type Santorini } from "./model";
import { describeOptions, OptionsForm } from "./options";
import { Play } from "./Play";
import { refusals } from "./refusals";
import { Rules } from "./Rules";
import { SeatSummary } from "./SeatSummary";
import { describeAction } from "./suggestion";

export const santorini = defineGame<Santorini>({
  kind: "santorini",
  title: "Santorini",
  get tagline() {
    return t("santorini.tagline");
  },
  seatCounts: [2],
  defaultOptions: { gods: "choose" },
  get scoreName() {
    return t("santorini.score.name");
  },
  endings,
  scoreDetails,
  hideFinalScore: true,
  refusals,
  Cover,
  Rules,
  OptionsForm,
  Play,
  SeatSummary,
  describeOptions,
  describeAction,
  describeEvent,
  isMove,
  winnerIn: (event) => (event.event === "won" ? event.seat : null),
  hasSecrets: false,
  score: (view, seat) => Math.max(0, ...(view.workers[seat] ?? []).map((at) => levelAt(view, at))),
});
