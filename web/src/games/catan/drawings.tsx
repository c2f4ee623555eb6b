// Small drawings, each around the origin.
import { PathIcon } from "../../ui/Icon";
import { SeatShape } from "../../ui/SeatIcon";
import type { Card, Resource } from "./model";

function Bricks() {
  return (
    <g fill="#a23b1e" stroke="#ffe3cf" stroke-width="1.3" stroke-linejoin="round">
      <path d="M-11.5 1h11.5v7.5h-11.5zM0 1h11.5v7.5H0z" />
      <path d="M-5.75-6.5h11.5V1h-11.5z" fill="#bf4d28" />
    </g>
  );
}

function Tree() {
  return (
    <>
      <path d="M-1.8 7h3.6v5h-3.6z" fill="#5b3a1e" />
      <path d="M0-13l6.5 8.5h-3L8.5 2h-3l5 6.5h-21l5-6.5h-3l5-6.5h-3z" fill="#14502f" />
      <path d="M0-13V8.5h-10.5l5-6.5h-3l5-6.5h-3z" fill="#1f6e40" />
    </>
  );
}

function Sheep() {
  return (
    <>
      <path d="M-5 4v6M3 4v6" stroke="#3a342e" stroke-width="2.2" stroke-linecap="round" />
      <path
        d="M-8-4a4.2 4.2 0 017-2.5 4.2 4.2 0 017 2 4.5 4.5 0 01.5 8.5A4.2 4.2 0 01-1 5.5 4.2 4.2 0 01-8 4a4 4 0 010-8z"
        fill="#fffdf5"
        stroke="#55702c"
        stroke-width=".7"
      />
      <ellipse
        cx="8.5"
        cy="-2.5"
        rx="3.3"
        ry="4.2"
        fill="#3a342e"
        transform="rotate(-20 8.5 -2.5)"
      />
    </>
  );
}

function Wheat() {
  return (
    <g fill="#8f5a08">
      <path d="M0 12V-4" stroke="#8f5a08" stroke-width="1.6" stroke-linecap="round" />
      <path d="M0-13q4 4.5 0 9-4-4.5 0-9z" />
      {[-2, 3.5, 9].map((y) => (
        <path key={y} d={`M0 ${y}q6.5-.5 7-7-6.5.5-7 7-.5-6.5-7-7 .5 6.5 7 7z`} />
      ))}
    </g>
  );
}

function Rocks() {
  return (
    <>
      <path d="M-12 9l2-11 8-8 8 4 2 6 4 3v6z" fill="#3f4a5c" />
      <path d="M-10-2l8-8 8 4-6 6z" fill="#e3e9f2" />
      <path d="M-12 9l2-11L0 0l-2 9zM3 3l5-3 4 3-5 2z" fill="#66758c" />
    </>
  );
}

const DRAWINGS = { brick: Bricks, wood: Tree, wool: Sheep, grain: Wheat, ore: Rocks };

/** About 24 units across. */
export function ResourceDrawing({
  resource,
  transform,
}: {
  resource: Resource;
  transform?: string;
}) {
  const Drawing = DRAWINGS[resource];
  return (
    <g transform={transform}>
      <Drawing />
    </g>
  );
}

export function ResourceIcon({ resource }: { resource: Resource }) {
  return (
    <svg class="resource-icon" viewBox="-14 -14 28 28" aria-hidden="true">
      <ResourceDrawing resource={resource} />
    </svg>
  );
}

const CARD_ICONS: Record<Card, string> = {
  knight: "M12 2.5L20 5v6.5c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10V5zM12 6.5v11M8 10.5h8",
  road_building: "M8.5 3L3 21M15.5 3L21 21M12 4v2.5M12 10.5v3M12 17.5V21",
  year_of_plenty:
    "M3.5 12h17l-2 8.5h-13zM6 12a3.3 3.3 0 116-2.5 3.3 3.3 0 116 2.5M12 7q0-3 3-4M9.5 15v2.5M14.5 15v2.5",
  monopoly: "M4.5 19L3 7l5 4 4-6.5 4 6.5 5-4-1.5 12z",
  victory_point: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
};

export function CardIcon({ card }: { card: Card }) {
  return <PathIcon path={CARD_ICONS[card]} />;
}

export const STAT_ICONS = {
  hand: "M9 4h11v14H9zM5.5 7.5V21H16",
  card: "M5 3h14v18H5zM12 8l3 4-3 4-3-4z",
  shield: "M12 3l7.5 2.5v6c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5v-6z",
  road: "M8.5 4L4 20M15.5 4L20 20M12 5v2M12 11v2M12 17v3",
};

/** Lies along the x axis. */
export function Road({ seat }: { seat: number }) {
  return (
    <g class={`piece seat-${seat}`}>
      <rect class="body" x="-23" y="-5.5" width="46" height="11" rx="4" />
      <SeatShape seat={seat} transform="scale(.65)" />
    </g>
  );
}

export function Settlement({ seat }: { seat: number }) {
  const outline = "M-13 12V-3L0-16 13-3v15z";
  return (
    <g class={`piece seat-${seat}`}>
      <path class="outline" d={outline} />
      <path class="body" d={outline} />
      <SeatShape seat={seat} transform="translate(0 2)" />
    </g>
  );
}

export function City({ seat }: { seat: number }) {
  const outline = "M-19 15v-26l10-12 10 12v7h5v-4h5v4h4v-4h5v23z";
  return (
    <g class={`piece seat-${seat}`}>
      <path class="outline" d={outline} />
      <path class="body" d={outline} />
      <path class="window" d="M-12-4v-5a3 3 0 016 0v5z" />
      <SeatShape seat={seat} transform="translate(1 6) scale(1.1)" />
    </g>
  );
}

export function Robber() {
  return (
    <g>
      <ellipse cy="19" rx="16" ry="5" opacity=".3" />
      <path
        d="M0-25c9 5 12 13 9 20 4 6 6 14 6 23-8 4-22 4-30 0 0-9 2-17 6-23-3-7 0-15 9-20z"
        fill="#2a2833"
        stroke="#fff"
        stroke-width="1.8"
        stroke-linejoin="round"
      />
      <path
        d="M-6-11l4.5 1.5-3.5 2zM6-11l-4.5 1.5 3.5 2z"
        fill="#ffd45e"
        stroke="#ffd45e"
        stroke-linejoin="round"
      />
    </g>
  );
}
