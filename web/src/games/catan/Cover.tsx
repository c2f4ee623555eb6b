import type { CatanMapTile, CatanTerrain } from "../../protocol/types";
import { City, Road, Settlement } from "./drawings";
import { alongEdge, centre, hexagon, RADIUS, translate } from "./geometry";
import { Tile } from "./Island";

const COVER_LAYOUT: [at: string, terrain: CatanTerrain, number: number][] = [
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
const COVER_TILES = COVER_LAYOUT.map(([at, terrain, number]): CatanMapTile => ({
  at,
  terrain,
  number,
}));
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
