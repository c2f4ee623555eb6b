// What the lobby shows of Santorini.
import { Segmented, Select } from "../../ui/fields";
import type { OptionsProps } from "../game";
import { surface, type God, type Santorini } from "./model";
import { godName, GODS } from "./gods";
import { Tower, Worker } from "./pieces";

const SKYLINE = [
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
      <path class="lawn" d="M52 168q10-34 130-44h244q110 12 124 48-40 22-250 20T52 168z" />
      {SKYLINE.map(({ x, y, level, dome = false, seat }) => (
        <g key={x} transform={`translate(${x} ${y}) scale(.95 1.05)`}>
          <Tower level={level} dome={dome} />
          {seat !== undefined && (
            <g transform={`translate(0 ${surface(level)})`}>
              <Worker seat={seat} />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}

export function Rules() {
  return (
    <>
      <p class="lead">Be the first to move a worker up onto the third level of a tower.</p>
      <h3>Setting up</h3>
      <p>Each player takes a god card, or none, and then places two workers.</p>
      <h3>A turn</h3>
      <ol>
        <li>
          <b>Move</b> a worker to one of the eight squares around it. It may climb one level, and go
          down any number. Workers and domes are in the way.
        </li>
        <li>
          <b>Build</b> on a free square next to that worker. Three blocks make a tower, and a fourth
          piece caps it with a dome, where nobody can stand.
        </li>
      </ol>
      <p>A player who cannot both move and build loses.</p>
      <h3>Gods</h3>
      <p>
        A god bends these rules for its player, as its card says. To pass over an optional step,
        click your worker or Skip.
      </p>
    </>
  );
}

const DEALS = [
  ["choose", "Choose"],
  ["random", "Random"],
  ["none", "None"],
  ["pair", "Fixed"],
] as const;

export function OptionsForm({ options: { gods = "choose" }, onChange }: OptionsProps<Santorini>) {
  const choicesBeside = (other: God) =>
    GODS.filter((god) => god === "none" || god !== other).map(
      (god) => [god, godName(god)] as const,
    );
  return (
    <>
      <Segmented<(typeof DEALS)[number][0]>
        label="Gods"
        choices={DEALS}
        value={Array.isArray(gods) ? "pair" : gods}
        onChange={(deal) => onChange({ gods: deal === "pair" ? ["apollo", "demeter"] : deal })}
      />
      {Array.isArray(gods) && (
        <div class="field-row">
          <Select
            label="First player"
            choices={choicesBeside(gods[1])}
            value={gods[0]}
            onChange={(god) => onChange({ gods: [god, gods[1]] })}
          />
          <Select
            label="Second player"
            choices={choicesBeside(gods[0])}
            value={gods[1]}
            onChange={(god) => onChange({ gods: [gods[0], god] })}
          />
        </div>
      )}
    </>
  );
}

export function describeOptions({ gods = "choose" }: Santorini["options"]): string[] {
  if (Array.isArray(gods)) return [gods.map(godName).join(" against ")];
  return { choose: [], none: ["No gods"], random: ["Random gods"] }[gods];
}
