import { useMemo } from "preact/hooks";
import { gameOf } from "../games";
import { t } from "../i18n";
import { nameAt, occupants } from "../protocol/table";
import type { Replay } from "../protocol/types";
import { range } from "../util/range";
import { SeatChart } from "./SeatChart";

interface Props {
  replay: Replay;
  at: number;
  seek: (to: number) => void;
}

export function ScoreChart({ replay, at, seek }: Props) {
  const game = gameOf(replay.table.game);
  const series = useMemo(
    () =>
      occupants(replay.table).map(({ seat }) => ({
        seat,
        scores: replay.positions.map(({ view }) => game.score(view, seat)),
      })),
    [replay, game],
  );
  const top = series.flatMap(({ scores }) => scores).reduce((a, b) => Math.max(a, b), 3);
  const summary = series.map(({ seat, scores }) =>
    t("replay.endsOn", { name: nameAt(replay.table, seat), score: scores.at(-1) ?? 0 }),
  );
  return (
    <SeatChart
      title={t("replay.scoreChart", { score: game.scoreName })}
      summary={summary.join(", ")}
      table={replay.table}
      series={series}
      top={top}
      gridlines={range(top + 1).filter((score) => top < 7 || score % 2 === 0)}
      at={at}
      seek={seek}
    />
  );
}
