import { t } from "../../i18n";
import type { GameKind } from "../../protocol/types";
import { Spinner } from "../../ui/Notice";
import type { Game } from "./game";

const Nothing = () => null;

/** A grid of counters, in a colour that follows from the game's id. */
export function PlainCover({ kind }: { kind: string }) {
  const hue = Array.from(kind).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const counters = Array.from({ length: 36 }, (_, index) => (
    <circle
      key={index}
      cx={25 + (index % 12) * 50}
      cy={45 + Math.floor(index / 12) * 50}
      r="18"
      fill={["#fffdf8", "#ffd45e"][((index + hue) ** 2 % 11) % 4] ?? "#0003"}
    />
  ));
  return (
    <svg viewBox="0 0 600 190" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="600" height="190" fill={`hsl(${hue} 40% 38%)`} />
      {counters}
    </svg>
  );
}

/** Stands in for a game while the catalog loads, and in lists for one that the server lacks. */
export function unknownGame(kind: GameKind): Game {
  return {
    kind,
    title: kind,
    tagline: "",
    seatCounts: [2],
    defaultOptions: {},
    scoreName: "",
    hideFinalScore: true,
    noCharts: true,
    endings: {},
    refusals: {},
    Cover: () => <PlainCover kind={kind} />,
    Rules: Nothing,
    OptionsForm: Nothing,
    Play: () => (
      <div class="board-area">
        <Spinner label={t("common.loading")} />
      </div>
    ),
    SeatSummary: Nothing,
    describeOptions: () => [],
    describeAction: () => "",
    describeEvent: () => null,
    isMove: () => false,
    hasSecrets: true,
    score: () => 0,
  };
}
