import { t } from "../../i18n";
import { SQUARE_SIZE, TOP_LEVEL, towerTopOffset } from "./model";
import { Tower, Worker } from "./pieces";

const LEVELS = [0, 1, 2, TOP_LEVEL];

/** A row of towers that a worker climbs, and a tower that a dome closes. */
export function RulesPicture() {
  return (
    <figure class="santorini santorini-rules-picture">
      <svg viewBox="-52 -112 524 164" role="img" aria-label={t("santorini.rules.picture")}>
        {LEVELS.map((level) => (
          <g key={level} transform={`translate(${level * SQUARE_SIZE} 0)`}>
            <Grass />
            <Tower level={level} dome={false} />
            <g
              class={level < TOP_LEVEL ? "planned" : undefined}
              transform={`translate(0 ${towerTopOffset(level)})`}
            >
              <Worker seat={0} />
            </g>
            {level > 0 && (
              <path
                class="arrow"
                transform={`translate(0 ${towerTopOffset(level) - 50})`}
                d="M-84 0Q-56-44-18-10M-30-11l12 1-3-12"
              />
            )}
          </g>
        ))}
        <g transform={`translate(${LEVELS.length * SQUARE_SIZE + 20} 0)`}>
          <Grass />
          <Tower level={TOP_LEVEL} dome />
        </g>
      </svg>
      <figcaption class="muted">{t("santorini.rules.caption")}</figcaption>
    </figure>
  );
}

function Grass() {
  return <rect class="grass" x="-48" y="-48" width="96" height="96" rx="9" />;
}
