// Pieces seen from the front and above, drawn around the centre of a square.
import { SeatShape } from "../../ui/SeatIcon";
import { TOP_LEVEL, towerTopOffset } from "./model";

export function Tower({ level, dome }: { level: number; dome: boolean }) {
  return (
    <>
      {level >= 1 && (
        <g class="storey first">
          <rect class="shadow" x="-38" y="-24" width="84" height="72" rx="7" />
          <rect class="wall" x="-42" y="-30" width="84" height="75" rx="5" />
          <rect class="roof" x="-42" y="-30" width="84" height="59" rx="5" />
          <path class="window" d="M-5 45v-8a5 5 0 0110 0v8zM-29 34h7v6h-7zM22 34h7v6h-7z" />
        </g>
      )}
      {level >= 2 && (
        <g class="storey second">
          <rect class="shadow" x="-28" y="-26" width="65" height="53" rx="6" />
          <rect class="wall" x="-32" y="-37" width="64" height="61" rx="4" />
          <rect class="roof" x="-32" y="-37" width="64" height="46" rx="4" />
          {[-21, -9, 3, 15].map((x) => (
            <path key={x} class="window" d={`M${x} 21v-5a3 3 0 016 0v5z`} />
          ))}
        </g>
      )}
      {level >= 3 && (
        <g class="storey third">
          <ellipse class="shadow" cx="3" cy="-8" rx="26" ry="16" />
          <path class="wall" d="M-25-25v15a25 16 0 0050 0v-15z" />
          <path class="columns" d="M-18-11v8M-7-6v8M7-6v8M18-11v8" />
          <ellipse class="roof" cy="-25" rx="25" ry="16" />
        </g>
      )}
      {dome && (
        <g
          class={level < TOP_LEVEL ? "low-dome" : undefined}
          transform={`translate(0 ${towerTopOffset(level)})`}
        >
          <Dome />
        </g>
      )}
    </>
  );
}

export function Dome() {
  return (
    <g class="storey dome">
      <path class="dome-body" d="M-23 0a23 27 0 0146 0 23 14.5 0 01-46 0z" />
      <path class="shine" d="M-15-4q1-13 11-17" />
      <circle class="tip" cy="-28" r="3.5" />
    </g>
  );
}

/** Its base is at the origin. */
export function Worker({ seat, female }: { seat: number; female?: boolean }) {
  return (
    <g class={`worker-piece seat-${seat}`}>
      <ellipse class="shadow" cx="3" cy="8" rx="21" ry="8" />
      <path class="body" d="M-9-27c0 12-9 18-9 31a18 8 0 0036 0c0-13-9-19-9-31z" />
      <circle class="body" cy="-33" r="12" />
      <path class="shine" d="M-7-35a7 7 0 015-5" />
      <SeatShape seat={seat} transform="translate(0 -3) scale(1.25)" />
      {female && <path class="crescent" d="M21-53a15 15 0 1015 20 13.5 13.5 0 01-15-20z" />}
    </g>
  );
}
