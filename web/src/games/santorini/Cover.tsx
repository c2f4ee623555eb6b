import { towerTopOffset } from "./model";
import { Tower, Worker } from "./pieces";

const TOWERS = [
  { x: 130, y: 122, level: 1 },
  { x: 214, y: 102, level: 3, dome: true },
  { x: 298, y: 110, level: 2, seat: 0 },
  { x: 382, y: 104, level: 3, dome: true },
  { x: 466, y: 126, level: 1, seat: 1 },
];

export function Cover() {
  return (
    <svg
      class="santorini santorini-cover"
      viewBox="0 0 600 190"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect class="sky" width="600" height="190" />
      <circle class="sun" cx="520" cy="62" r="34" />
      <path class="far-island" d="M0 104l34-20 30 6 36 14zM500 104l44-13 56 5v8z" />
      <rect class="sea" y="104" width="600" height="86" />
      <path class="ripple" d="M14 124h30M28 144h22M540 120h36M556 140h24" />
      <path class="cliff" d="M30 190l28-40 120-26h250l114 30 30 36z" />
      <path class="grass" d="M52 168q10-34 130-44h244q110 12 124 48-40 22-250 20T52 168z" />
      {TOWERS.map(({ x, y, level, dome = false, seat }) => (
        <g key={x} transform={`translate(${x} ${y}) scale(.95 1.05)`}>
          <Tower level={level} dome={dome} />
          {seat !== undefined && (
            <g transform={`translate(0 ${towerTopOffset(level)})`}>
              <Worker seat={seat} />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
