import { useMemo } from "preact/hooks";
import { games } from "../games";
import { occupants } from "../protocol/table";
import type { Replay } from "../protocol/types";
import { range } from "../util/range";
import { SeatChart } from "./SeatChart";

interface Props {
  replay: Replay;
  at: number;
  seek: (to: number) => void;
}

export function ScoreChart({ replay, at, seek }: Props) {
  const game = games[replay.table.game];
  const series = useMemo(
    () =>
      occupants(replay.table).map(({ seat, name }) => ({
        seat,
        name,
        scores: replay.positions.map(({ view }) => game.score(view, seat)),
      })),
    [replay, game],
  );
  const top = series.flatMap(({ scores }) => scores).reduce((a, b) => Math.max(a, b), 3);
  const summary = series.map(({ name, scores }) => `${name} ends on ${scores.at(-1) ?? 0}`);
  return (
    <SeatChart
      title={`${game.scoreName} over time`}
      summary={summary.join(", ")}
      series={series}
      top={top}
      gridlines={range(top + 1).filter((score) => top < 7 || score % 2 === 0)}
      at={at}
      seek={seek}
    />
  );
}
