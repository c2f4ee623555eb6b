// What the lobby shows of Catan.
import type { CatanMapTile, CatanTerrain } from "../../protocol";
import { Select, Switch } from "../../ui/fields";
import { range } from "../../ui/words";
import type { OptionsProps } from "../game";
import { City, Road, Settlement } from "./art";
import { Chips } from "./cards";
import { alongEdge, centre, hexagon, RADIUS, translate } from "./geometry";
import { Tile } from "./Island";
import { COSTS, DEFAULT_OPTIONS, type Catan } from "./model";

const COAST: [at: string, terrain: CatanTerrain, number: number][] = [
  ["[1,2]", "wool", 4],
  ["[2,2]", "ore", 10],
  ["[3,2]", "grain", 6],
  ["[4,2]", "wood", 9],
  ["[1,3]", "wood", 11],
  ["[2,3]", "grain", 3],
  ["[3,3]", "brick", 5],
  ["[4,3]", "wool", 12],
  ["[5,3]", "ore", 8],
];
const COVER_TILES = COAST.map(([at, terrain, number]): CatanMapTile => ({ at, terrain, number }));
const COVER_ROADS = [
  ["([2,2],[3,2])", 0],
  ["([2,2],[3,3])", 0],
  ["([4,2],[4,3])", 1],
  ["([1,2],[2,1])", 2],
] as const;

export function Cover() {
  const outline = COVER_TILES.map(({ at }) => (
    <polygon key={at} points={hexagon(RADIUS)} transform={translate(centre(at))} />
  ));
  return (
    <svg
      class="catan"
      viewBox="-330 -176 660 210"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect class="open-sea" x="-330" y="-176" width="660" height="210" />
      <g class="shallows">{outline}</g>
      <g class="surf">{outline}</g>
      <g class="beach">{outline}</g>
      {COVER_TILES.map((tile) => (
        <Tile key={tile.at} tile={tile} />
      ))}
      {COVER_ROADS.map(([at, seat]) => (
        <g key={at} transform={`${translate(centre(at))} ${alongEdge(at)}`}>
          <Road seat={seat} />
        </g>
      ))}
      <g transform={translate(centre("[2,2],[3,2],[3,3]"))}>
        <City seat={0} />
      </g>
      <g transform={translate(centre("[3,2],[4,2],[4,3]"))}>
        <Settlement seat={1} />
      </g>
      <g transform={translate(centre("[1,2],[2,1],[2,2]"))}>
        <Settlement seat={2} />
      </g>
    </svg>
  );
}

export function Rules({ options }: { options: Catan["options"] }) {
  const { points_to_win, discard_limit } = { ...DEFAULT_OPTIONS, ...options };
  return (
    <>
      <p class="lead">Settle the island, and be the first to {points_to_win} points.</p>
      <p>
        Everyone starts by placing two settlements, each with a road. The dots under a number show
        how often it is rolled.
      </p>
      <h3>A turn</h3>
      <ol>
        <li>
          <b>Roll.</b> Tiles with that number pay everyone on their corners: one card for a
          settlement, two for a city.
        </li>
        <li>
          <b>Trade</b> with players, or with the bank at 4 for 1. A building at a harbour gets 3 or
          2 for 1.
        </li>
        <li>
          <b>Build</b> along your own roads. Buildings stand at least two corners apart.
        </li>
      </ol>
      <table>
        <thead>
          <tr>
            <th>Build</th>
            <th>Cost</th>
            <th>Worth</th>
          </tr>
        </thead>
        <tbody>
          {(
            [
              ["Road", COSTS.road, "2 points for the longest, from 5"],
              ["Settlement", COSTS.settlement, "1 point"],
              ["City", COSTS.city, "2 points. Replaces a settlement"],
              ["Development card", COSTS.card, "2 points for most knights, from 3"],
            ] as const
          ).map(([name, cost, worth]) => (
            <tr key={name}>
              <td>{name}</td>
              <td>
                <Chips hand={cost} />
              </td>
              <td>{worth}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>A seven</h3>
      <p>
        Everyone with more than {discard_limit} cards discards half. The roller moves the robber,
        who stops a tile from paying, and steals a card from a player there.
      </p>
      <h3>Development cards</h3>
      <p>
        Play one a turn, even before the roll, but not on the turn you bought it. Click a card to
        read it.
      </p>
    </>
  );
}

function numbers(values: number[]): [number, string][] {
  return values.map((value) => [value, String(value)]);
}

export function OptionsForm({ options: given, onChange }: OptionsProps<Catan>) {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const change = (part: Partial<typeof options>) => onChange({ ...options, ...part });
  return (
    <>
      <div class="field-row">
        <Select
          label="Points to win"
          choices={numbers(range(13, 3))}
          value={options.points_to_win}
          onChange={(points_to_win) => change({ points_to_win })}
        />
        <Select
          label="Discard above"
          choices={numbers(range(16, 5))}
          value={options.discard_limit}
          onChange={(discard_limit) => change({ discard_limit })}
        />
        <Select
          label="Most turns"
          choices={numbers([40, 60, 100, 200, 1000, 5000])}
          value={options.max_turns}
          onChange={(max_turns) => change({ max_turns })}
        />
      </div>
      <Switch
        label="Open hands"
        hint="Everyone sees all resource cards."
        value={options.open_hands}
        onChange={(open_hands) => change({ open_hands })}
      />
      <Switch
        label="Roads cross"
        hint="Other players’ buildings do not block a road."
        value={options.roads_cross}
        onChange={(roads_cross) => change({ roads_cross })}
      />
    </>
  );
}

export function describeOptions(given: Catan["options"]): string[] {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const words: Record<keyof typeof DEFAULT_OPTIONS, string> = {
    points_to_win: `${options.points_to_win} points`,
    discard_limit: `Discard above ${options.discard_limit}`,
    max_turns: `At most ${options.max_turns} turns`,
    roads_cross: "Roads cross",
    open_hands: "Open hands",
  };
  const names = Object.keys(words) as (keyof typeof words)[];
  return names.filter((name) => options[name] !== DEFAULT_OPTIONS[name]).map((name) => words[name]);
}
