import { useMemo } from "preact/hooks";
import { describeError } from "../errors/describe";
import { formatPercent, t } from "../i18n";
import { nameAt, occupants } from "../protocol/table";
import type { Analysis, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { PlayerName } from "../ui/SeatIcon";
import { SeatChart } from "./SeatChart";
import type { AnalysisRequest } from "./useAnalysis";

interface Props {
  table: TableInfo;
  at: number;
  seek: (to: number) => void;
  /** Also brings the board into view. */
  showMistake: (seq: number) => void;
}

function percent(probability = 0): number {
  return Math.round(100 * probability);
}

export function AnalysisPanel({ request, ...props }: Props & { request: AnalysisRequest }) {
  const { analysis, progress, error, start } = request;
  if (analysis) return <Findings analysis={analysis} {...props} />;
  return (
    <section class="panel chart analysis-start" aria-label={t("analysis.title")}>
      {progress === undefined ? (
        <Button icon="hint" onClick={start}>
          {t("analysis.start")}
        </Button>
      ) : (
        <label>
          {progress > 0 ? t("analysis.running") : t("analysis.waiting")}
          <progress value={progress} />
        </label>
      )}
      {error && <p role="alert">{describeError(error)}</p>}
    </section>
  );
}

function Findings({ analysis, table, at, seek, showMistake }: Props & { analysis: Analysis }) {
  const { positions, mistakes } = analysis;
  const series = useMemo(
    () =>
      occupants(table).map(({ seat }) => ({
        seat,
        scores: positions.map(({ chances }) => percent(chances[seat])),
      })),
    [table, positions],
  );
  const worstFirst = mistakes.toSorted((a, b) => b.loss - a.loss);
  const marks = mistakes.map(({ seat, seq }) => ({
    seat,
    at: seq,
    score: percent(positions[seq]?.chances[seat]),
  }));
  return (
    <SeatChart
      title={t("analysis.chart")}
      summary={t("analysis.summary")}
      table={table}
      series={series}
      top={100}
      gridlines={[0, 25, 50, 75, 100]}
      marks={marks}
      at={at}
      seek={seek}
    >
      <Standing analysis={analysis} table={table} at={at} />
      {mistakes.length === 0 && <p>{t("analysis.noMistake")}</p>}
      <div class="mistakes" role="group" aria-label={t("analysis.worst")}>
        {worstFirst.map(({ seq, seat, loss }, index) => (
          <Button key={index} class="quiet" pressed={seq === at} onClick={() => showMistake(seq)}>
            <PlayerName seat={seat} name={nameAt(table, seat)} />{" "}
            <span>{t("analysis.move", { move: seq + 1 })}</span> <b>−{formatPercent(loss)}</b>
          </Button>
        ))}
      </div>
    </SeatChart>
  );
}

/** Luck and mistakes side by side, as they stand at this move. */
function Standing({ analysis, table, at }: { analysis: Analysis; table: TableInfo; at: number }) {
  const { chances = [], luck } = analysis.positions[at] ?? {};
  const signed = (change: number) =>
    `${change < 0 ? "−" : change > 0 ? "+" : ""}${formatPercent(Math.abs(change) / 100)}`;
  const lost = (seat: number) =>
    analysis.mistakes
      .filter((mistake) => mistake.seat === seat && mistake.seq < at)
      .reduce((sum, { loss }) => sum - percent(loss), 0);
  return (
    <table class="analysis-standing">
      <thead>
        <tr>
          <th>{t("analysis.soFar")}</th>
          <th>{t("analysis.chance")}</th>
          {luck && <th>{t("analysis.luck")}</th>}
          <th>{t("analysis.mistakes")}</th>
        </tr>
      </thead>
      <tbody>
        {occupants(table).map(({ seat }) => (
          <tr key={seat}>
            <th scope="row">
              <PlayerName seat={seat} name={nameAt(table, seat)} />
            </th>
            <td>{formatPercent(chances[seat] ?? 0)}</td>
            {luck && <td>{signed(percent(luck[seat]))}</td>}
            <td>{signed(lost(seat))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
