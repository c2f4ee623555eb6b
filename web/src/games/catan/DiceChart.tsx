import { formatNumber, t } from "../../i18n";
import { range } from "../../util/range";
import { rollsWithoutSevens } from "./houseRules";
import { waysToRoll, type Catan } from "./model";

const BASE = 130;
const TALLEST = 112;
const COLUMN = 28;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function DiceChart({ log, setup }: { log: Catan["event"][]; setup: Catan["setup"] }) {
  const rolls = log.flatMap((event) =>
    event.event === "rolled" ? event.dice[0] + event.dice[1] : [],
  );
  const early = Math.min(rolls.length, rollsWithoutSevens(setup));
  const bars = range(11, 2).map((sum) => ({
    sum,
    rolled: rolls.filter((roll) => roll === sum).length,
    expected: waysToRoll(sum) * ((rolls.length - early) / 36 + (sum === 7 ? 0 : early / 30)),
  }));
  const scale =
    TALLEST / Math.max(1, ...bars.flatMap(({ rolled, expected }) => [rolled, expected]));
  const summary = bars.map((bar) =>
    t("catan.dice.bar", {
      sum: bar.sum,
      rolled: bar.rolled,
      expected: formatNumber(bar.expected, ONE_DECIMAL),
    }),
  );
  return (
    <figure class="panel chart dice-chart">
      <figcaption>{t("catan.dice.chart", { rolls: rolls.length })}</figcaption>
      <svg viewBox="0 0 320 150" role="img" aria-label={summary.join("; ")}>
        {bars.map(({ sum, rolled, expected }, index) => (
          <g key={sum} transform={`translate(${20 + index * COLUMN} ${BASE})`}>
            <title>{summary[index]}</title>
            <rect x="-9" y={-rolled * scale} width="18" height={rolled * scale} rx="2" />
            <path class="expected" d={`M-12 ${-expected * scale}h24`} />
            <text y={-Math.max(rolled, expected) * scale - 9}>{rolled}</text>
            <text class="sum" y="11">
              {sum}
            </text>
          </g>
        ))}
      </svg>
      <small>{t("catan.dice.legend")}</small>
    </figure>
  );
}
