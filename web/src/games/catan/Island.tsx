// What never changes on the board.
import type { CatanHarbour, CatanMapTile, CatanTerrain } from "../../protocol/types";
import { classes } from "../../ui/classes";
import { range } from "../../util/range";
import { ResourceDrawing } from "./drawings";
import { centre, hexagon, RADIUS, tilesOf, translate } from "./geometry";
import { waysToRoll, type Catan, type Resource } from "./model";

function Drawings({
  resource,
  at,
}: {
  resource: Resource;
  at: [x: number, y: number, size: number][];
}) {
  return at.map(([x, y, size]) => (
    <ResourceDrawing
      key={`${x} ${y}`}
      resource={resource}
      transform={`translate(${x} ${y}) scale(${size})`}
    />
  ));
}

function Scenery({ terrain }: { terrain: CatanTerrain }) {
  switch (terrain) {
    case "wood":
      return (
        <>
          <path class="ground" d="M-48 8q24-16 48-8t48-4v32L0 55-48 28z" />
          <Drawings
            resource="wood"
            at={[
              [0, -30, 1.3],
              [-21, -20, 1.1],
              [21, -19, 1.15],
              [-34, 8, 0.85],
              [34, 10, 0.9],
            ]}
          />
        </>
      );
    case "wool":
      return (
        <>
          <path class="ground" d="M-48-2q26-18 52-4t44 2v32L0 55-48 28z" />
          <path class="detail" d="M-38 16l2 5 2-6 2 6 2-5M29 14l2 5 2-6 2 6 2-5" />
          <Drawings
            resource="wool"
            at={[
              [-11, -27, 1.25],
              [21, -14, 0.95],
            ]}
          />
        </>
      );
    case "grain":
      return (
        <>
          <path class="ground" d="M-48 0q48-16 96 0v28L0 55-48 28z" />
          <path class="detail" d="M-42 9q42-13 84 0M-42 20q42-13 84 0M-34 29q34-9 68 0" />
          <Drawings
            resource="grain"
            at={[
              [0, -27, 1.35],
              [-20, -19, 1.05],
              [20, -19, 1.05],
            ]}
          />
        </>
      );
    case "brick":
      return (
        <>
          <path class="ground" d="M-48 4l9-12h18l6 8h34l7-12h13l9 14v26L0 55-48 28z" />
          <path class="detail" d="M-42 12h13M-38 21h10M28 8h13M27 19h10" />
          <Drawings resource="brick" at={[[0, -26, 1.45]]} />
        </>
      );
    case "ore":
      return (
        <>
          <path class="ground" d="M-48 4l48-10L48 4v24L0 55-48 28z" />
          <path d="M-45 6l20-30L-5 6zM4 6l21-32L45 6z" fill="#5d6b82" />
          <path d="M-29 6L-1-43 28 6z" fill="#4b586d" />
          <path d="M-1-43L-7 6h-22z" fill="#6c7b93" />
          <path d="M-1-43l10 17-6-2-4 5-4-5-6 2zM25-26l6 10-6-2-6 1z" fill="#f4f7fb" />
        </>
      );
    case "desert":
      return (
        <>
          <path class="ground" d="M-48 8q22-20 46-4T48 0v28L0 55-48 28z" />
          <path class="detail" d="M-4 30q10-6 22-2M-30-18q8-6 16-2" />
          <path
            d="M16 4v-32M16-10H7v-9M16-5h9v-11"
            fill="none"
            stroke="#5f8f4e"
            stroke-width="5"
            stroke-linecap="round"
            stroke-linejoin="round"
          />
        </>
      );
    case "sea":
      return null;
  }
}

export function Tile({ tile: { at, terrain, number } }: { tile: CatanMapTile }) {
  return (
    <g class={`tile ${terrain}`} transform={translate(centre(at))} data-tile={at}>
      <polygon class="hexagon" points={hexagon(RADIUS - 4.5)} />
      <Scenery terrain={terrain} />
      {number && (
        <g
          class={classes("number-token", waysToRoll(number) === 5 && "frequent")}
          transform="translate(0 16)"
        >
          <circle class="shadow" cy="2" r="21" />
          <circle class="face" r="21" />
          <text y="-3.5">{number}</text>
          {range(waysToRoll(number)).map((pip) => (
            <circle key={pip} cx={(pip - (waysToRoll(number) - 1) / 2) * 5} cy="12" r="1.8" />
          ))}
        </g>
      )}
    </g>
  );
}

function Harbour({
  harbour: { at, nodes, resource },
  land,
}: {
  harbour: CatanHarbour;
  land: string[];
}) {
  const shore = centre(at);
  const sea = centre(tilesOf(at).find((tile) => !land.includes(tile)) ?? at);
  const badge = { x: shore.x + (sea.x - shore.x) * 0.78, y: shore.y + (sea.y - shore.y) * 0.78 };
  const piers = nodes.map(centre).map(({ x, y }) => `M${x} ${y}L${badge.x} ${badge.y}`);
  return (
    <g class={classes("harbour", resource)}>
      <path class="pier" d={piers.join("")} />
      <path class="planks" d={piers.join("")} />
      <g transform={translate(badge)}>
        <circle r="21" />
        {resource && <ResourceDrawing resource={resource} transform="translate(0 -7) scale(.8)" />}
        <text y={resource ? 10 : 0} font-size={resource ? 13 : 17}>
          {resource ? "2:1" : "3:1"}
        </text>
      </g>
    </g>
  );
}

export function Island({ setup }: { setup: Catan["setup"] }) {
  const land = setup.tiles.filter(({ terrain }) => terrain !== "sea");
  const outline = land.map(({ at }) => (
    <polygon key={at} points={hexagon(RADIUS)} transform={translate(centre(at))} />
  ));
  return (
    <>
      <g class="shallows">{outline}</g>
      <g class="surf">{outline}</g>
      {setup.harbours.map((harbour) => (
        <Harbour key={harbour.at} harbour={harbour} land={land.map(({ at }) => at)} />
      ))}
      <g class="beach">{outline}</g>
      {land.map((tile) => (
        <Tile key={tile.at} tile={tile} />
      ))}
    </>
  );
}
