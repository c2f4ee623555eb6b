import type { ComponentChildren } from "preact";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { PlayerName, SeatShape } from "../ui/SeatIcon";

const PLOT = { left: 22, top: 10, height: 130 };
/** Keeps the lines of players with the same score apart. */
const LINE_GAP = 2.4;
/** All the gaps together stay well under the height of one point. */
const ALL_GAPS = 7.2;
/** The room for each player's shape, after the end of the lines. */
const SHAPE_WIDTH = 9;
const WIDTH = 320;

interface Props {
  title: string;
  /** For a screen reader. */
  summary: string;
  table: TableInfo;
  /** Each has a score for every position. */
  series: { seat: number; scores: number[] }[];
  top: number;
  gridlines: number[];
  marks?: { seat: number; at: number; score: number }[];
  at: number;
  seek: (to: number) => void;
  children?: ComponentChildren;
}

/** A line for each seat, over the whole game. */
export function SeatChart(props: Props) {
  const { title, summary, table, series, top, gridlines, marks, at, seek, children } = props;
  const last = Math.max(1, (series[0]?.scores.length ?? 0) - 1);
  const finals = series.map(({ scores }) => scores.at(-1) ?? 0);
  // The shapes of players who end on the same score stand in a row.
  const columns = finals.map(
    (final, index) => finals.slice(0, index).filter((other) => other === final).length,
  );
  const plotWidth = WIDTH - PLOT.left - SHAPE_WIDTH * (Math.max(...columns) + 1) - 2;
  const gap = Math.min(LINE_GAP, ALL_GAPS / (series.length - 1));
  const x = (index: number) => PLOT.left + (index / last) * plotWidth;
  const y = (score: number) => PLOT.top + (1 - score / top) * PLOT.height;
  const steps = (scores: number[]) =>
    scores.map((score, i) => (score === scores[i - 1] ? "" : `H${x(i)}V${y(score)}`)).join("");

  function seekTo(event: MouseEvent, area: Element) {
    const { left, width } = area.getBoundingClientRect();
    seek(Math.round(((event.clientX - left) / width) * last));
  }

  return (
    <figure class="panel chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} 150`} role="img" aria-label={summary}>
        {gridlines.map((score) => (
          <g key={score} transform={`translate(${PLOT.left} ${y(score)})`}>
            <path class="gridline" d={`M0 0h${plotWidth}`} />
            <text x="-12">{score}</text>
          </g>
        ))}
        {series.map(({ seat, scores }, index) => (
          <g
            key={seat}
            class={`series seat-${seat}`}
            transform={`translate(0 ${(index - (series.length - 1) / 2) * gap})`}
          >
            <path class="line" d={`M${x(0)} ${y(scores[0] ?? 0)}${steps(scores)}H${x(last)}`} />
            <SeatShape
              seat={seat}
              transform={`translate(${x(last) + 6 + (columns[index] ?? 0) * SHAPE_WIDTH} ${y(finals[index] ?? 0)}) scale(.8)`}
            />
          </g>
        ))}
        {marks?.map(({ seat, at, score }) => (
          <circle
            key={`${seat} ${at}`}
            class={`mark seat-${seat}`}
            cx={x(at)}
            cy={y(score)}
            r="4"
          />
        ))}
        <path class="cursor" d={`M${x(at)} 2v146`} />
        <rect
          class="seek"
          x={PLOT.left}
          width={plotWidth}
          height="150"
          onClick={(event) => seekTo(event, event.currentTarget)}
        />
      </svg>
      <p class="names">
        {series.map(({ seat }) => (
          <PlayerName key={seat} seat={seat} name={nameAt(table, seat)} />
        ))}
      </p>
      {children}
    </figure>
  );
}
