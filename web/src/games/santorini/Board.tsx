import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import type { Scene } from "../common/game";
import { Spots, type Spot } from "../common/Spots";
import { describeBoard } from "./describeBoard";
import { EffectMark, PowerLabel } from "./EffectMarks";
import { effectsOnBoard, removalsIn } from "./effects";
import { changedSquares, lastTurnEvents } from "./lastTurn";
import { centre, COLUMNS, levelAt, SQUARE_SIZE, SQUARES, towerTopOffset } from "./model";
import type { Santorini, Square, View } from "./model";
import { Tower, Worker } from "./pieces";
import { Suggestion } from "./suggestion";
import type { Choice } from "./turn";

interface Props {
  scene: Scene<Santorini>;
  choices: Choice[];
  /** The workers that are about to act. */
  selected: Square[];
  /** Where a worker will stand once the rest of the action is chosen. */
  planned: Square | null;
  onUnlitSquare: (square: Square) => void;
}

/**
 * The view does not identify workers. Here each keeps its index, so that its move is animated.
 * A removed one leaves a gap.
 */
function useWorkersInStableOrder(view: View): (Square | undefined)[][] {
  const known = useRef<(Square | undefined)[][]>([]);
  known.current = view.workers.map((now, seat) => {
    const before = known.current[seat] ?? [];
    const arrived = now.filter((square) => !before.includes(square));
    const followed = before.map((square) =>
      square && now.includes(square) ? square : arrived.shift(),
    );
    return [...followed, ...arrived];
  });
  return known.current;
}

function styleOnSquare(view: View, square: Square): { transform: string } {
  const { x, y } = centre(square);
  return { transform: `translate(${x}px, ${y + towerTopOffset(levelAt(view, square))}px)` };
}

export function Board({ scene, choices, selected, planned, onUnlitSquare }: Props) {
  const { view } = scene;
  const workers = useWorkersInStableOrder(view);
  const lastTurn = lastTurnEvents(scene.log);
  const changed = changedSquares(lastTurn);
  const effects = [...removalsIn(lastTurn), ...effectsOnBoard(view)];
  return (
    <svg class="board" viewBox="-92 -92 584 600" role="group" aria-label={t("board.label")}>
      <desc>{describeBoard(scene)}</desc>
      <g aria-hidden="true">
        <Island />
        {SQUARES.toReversed().map((square, index) => {
          const { x, y } = centre(square);
          const level = levelAt(view, square);
          const dome = view.domes.includes(square);
          const choice = choices.find((one) => one.square === square);
          return (
            <g
              key={square}
              transform={`translate(${x} ${y})`}
              data-square={square}
              onClick={() => onUnlitSquare(square)}
            >
              <rect
                class={classes(
                  "grass",
                  index % 2 === 1 && "odd",
                  changed.includes(square) && "last-turn",
                )}
                x="-48"
                y="-48"
                width="96"
                height="96"
                rx="9"
              />
              {choice && (
                <rect
                  class={`choice-outline ${choice.kind}`}
                  x="-47"
                  y="-47"
                  width="94"
                  height="94"
                  rx="9"
                />
              )}
              <Tower level={level} dome={dome} />
              {level > 0 && !dome && (
                <g class={`level level-${level}`} transform="translate(-35 -29)">
                  <circle r="12" />
                  <text>{level}</text>
                </g>
              )}
              <EffectMark effects={effects} at={square} on="square" />
            </g>
          );
        })}
        {workers.flatMap((squares, seat) =>
          squares.map(
            (square, index) =>
              square && (
                <g
                  key={`${seat} ${index}`}
                  class={classes(
                    "worker",
                    selected.includes(square) && "selected",
                    view.frozen?.includes(square) && "frozen",
                  )}
                  style={styleOnSquare(view, square)}
                  onClick={() => onUnlitSquare(square)}
                >
                  <Worker seat={seat} female={view.female?.includes(square)} />
                  <g transform={`translate(0 ${-towerTopOffset(levelAt(view, square))})`}>
                    <EffectMark effects={effects} at={square} on="worker" />
                  </g>
                </g>
              ),
          ),
        )}
        {lastTurn.map(
          (event) =>
            event.event === "worker_removed" && (
              <g key={event.at} class="removed" style={styleOnSquare(view, event.at)}>
                <Worker seat={event.seat} />
              </g>
            ),
        )}
        {planned && (
          <g class="planned" style={styleOnSquare(view, planned)}>
            <Worker seat={view.mover} />
          </g>
        )}
        {view.workers.map((_, seat) => (
          <PowerLabel key={seat} view={view} seat={seat} />
        ))}
        {scene.suggestion && <Suggestion scene={scene} />}
      </g>
      <Spots spots={choices.map((choice) => spotFor(view, choice))} />
    </svg>
  );
}

function Island() {
  return (
    <>
      <path
        class="surf"
        d="M-60-78Q80-96 200-84T462-78Q492-70 488 40T490 250 486 470Q480 508 380 503T190 505-50 500Q-94 496-88 390T-90 170-86-40Q-84-72-60-78z"
      />
      <path
        class="cliff"
        d="M-78 430v40l16 20 58 4 40-6 70 9 62-7 74 8 66-8 60 6 92-6 18-20v-40z"
      />
      <path
        class="cracks"
        d="M-4 494l8-24M106 497l-6-26M168 490l6-20M242 498l5-27M308 490l-6-20M400 493l5-22"
      />
      <rect class="ground" x="-78" y="-76" width="556" height="548" rx="26" />
      {COLUMNS.map((column, index) => (
        <g key={column} class="coordinate">
          <text x={index * SQUARE_SIZE} y="-62">
            {column}
          </text>
          <text x="-63" y={index * SQUARE_SIZE}>
            {5 - index}
          </text>
        </g>
      ))}
    </>
  );
}

const MARKS = {
  step: "M0-6a6 6 0 100 12A6 6 0 000-6",
  build: "M-7 0H7M0-7V7",
  dome: "M-8 5a8 10 0 0116 0z",
  force: "M-7 0H7M1-6l6 6-6 6",
  remove: "M-7 0H7",
  skip: "M-7 0l5 5 9-10",
  cancel: "M-5-5L5 5M5-5L-5 5",
};

function spotFor(view: View, { square, kind, label, landing, choose }: Choice): Spot {
  const level = levelAt(view, square);
  const top = towerTopOffset(level);
  const onWorker = kind === "cancel" || view.workers.some((own) => own.includes(square));
  const { x, y } = centre(square);
  const target = landing && centre(landing);
  const angle = target && `rotate(${(Math.atan2(target.y - y, target.x - x) * 180) / Math.PI})`;
  const mark = (
    <g class={`choice ${kind}`}>
      <rect class="hit-area" x="-47" y="-47" width="94" height="94" rx="9" />
      {landing && (
        <g class="landing" transform={`translate(${-x} ${-y})`}>
          <g style={styleOnSquare(view, landing)}>
            <Worker seat={1 - view.mover} />
          </g>
        </g>
      )}
      {onWorker && <circle class="head" cy={top - 30} r="16" />}
      {kind !== "worker" && (
        <g
          class="badge"
          transform={onWorker ? "translate(30 -30)" : `translate(0 ${Math.min(top, 0)})`}
        >
          <circle r="15" />
          <path d={MARKS[kind]} transform={angle} />
        </g>
      )}
    </g>
  );
  return { x, y, label: t("santorini.spot.level", { label, level }), mark, choose };
}
