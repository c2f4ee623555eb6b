import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";

export interface Point {
  x: number;
  y: number;
}

/** A place on a board that can be chosen. */
export interface Spot extends Point {
  /** What choosing it does. No two spots have the same. */
  label: string;
  /** Drawn around the origin. */
  mark: ComponentChildren;
  choose: () => void;
  /** Follows a first tap, which only previews. */
  onPreview?: () => void;
  /** There is no room above it for t("board.tapAgain"). */
  atTop?: boolean;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest spot in a direction, where distance to the side counts double. */
function nearest(spots: Spot[], from: Point, direction: Point): Spot | undefined {
  const ahead = (to: Point) => (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
  const sideways = (to: Point) => (to.x - from.x) * direction.y + (to.y - from.y) * direction.x;
  const distance = (to: Point) => ahead(to) + 2 * Math.abs(sideways(to));
  return spots.filter((to) => ahead(to) > 1).sort((a, b) => distance(a) - distance(b))[0];
}

interface Props {
  spots: Spot[];
  /** For spots smaller than a finger: the first tap previews, and the second chooses. */
  confirmTaps?: boolean;
}

/** A board's highlighted places. Tab and the arrows move among them; Enter or Space chooses. */
export function Spots({ spots, confirmTaps }: Props) {
  const [touching, setTouching] = useState(false);
  const [previewed, setPreviewed] = useState<string | null>(null);

  function onClick(spot: Spot) {
    const previewFirst = confirmTaps && touching && previewed !== spot.label;
    setPreviewed(previewFirst ? spot.label : null);
    if (previewFirst) spot.onPreview?.();
    else spot.choose();
  }

  function onKeyDown(event: KeyboardEvent, element: Element, spot: Spot) {
    const direction = ARROWS[event.key];
    if (direction) {
      const target = nearest(spots, spot, direction) ?? spot;
      (element.parentElement?.children[spots.indexOf(target)] as SVGElement | undefined)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) spot.choose();
    } else {
      return;
    }
    event.preventDefault();
  }

  const tapAgain = t("board.tapAgain");
  const width = 13 * tapAgain.length;
  const preview = spots.find((spot) => spot.label === previewed);
  return (
    <>
      <g onPointerDown={(event) => setTouching(event.pointerType === "touch")}>
        {spots.map((spot) => (
          <g
            key={spot.label}
            class={classes("spot", spot === preview && "previewed")}
            transform={`translate(${spot.x} ${spot.y})`}
            role="button"
            aria-label={spot.label}
            tabindex={0}
            data-next=""
            data-repeatable={spot === preview ? "" : undefined}
            onClick={() => onClick(spot)}
            onKeyDown={(event) => onKeyDown(event, event.currentTarget, spot)}
          >
            {spot.mark}
          </g>
        ))}
      </g>
      {preview && (
        <g
          class="tap-again"
          transform={`translate(${preview.x} ${preview.y + (preview.atTop ? 52 : -52)})`}
        >
          <rect x={-width / 2} y="-17" width={width} height="34" rx="17" />
          <text>{tapAgain}</text>
        </g>
      )}
    </>
  );
}
