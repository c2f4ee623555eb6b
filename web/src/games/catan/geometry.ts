// Where the places of protocol/catan.md are drawn. The middle of the tile [3,3] is the origin.
import { joinWithAnd, t } from "../../i18n";
import { range } from "../../util/range";
import type { Point } from "../common/Spots";
import type { Catan } from "./model";
import { resourceName } from "./model";

export const RADIUS = 60;

/** The one, two or three tiles that name a tile, an edge or a node. */
export function tilesOf(place: string): string[] {
  return place.match(/\[\d,\d\]/g) ?? [];
}

function tileCentre(tile: string): Point {
  const [column, row] = JSON.parse(tile) as [number, number];
  const shift = row % 2 === 0 ? 0.5 : 0;
  return { x: Math.sqrt(3) * RADIUS * (column + shift - 3), y: 1.5 * RADIUS * (row - 3) };
}

export function centre(place: string): Point {
  const centres = tilesOf(place).map(tileCentre);
  const mean = (axis: "x" | "y") => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  return { x: mean("x"), y: mean("y") };
}

export interface Frame extends Point {
  width: number;
  height: number;
}

/** The island with its harbours, and a little sea. */
export function frameOf({ tiles }: Pick<Catan["setup"], "tiles">): Frame {
  const land = tiles.filter(({ terrain }) => terrain !== "sea").map(({ at }) => centre(at));
  const span = (axis: "x" | "y") => {
    const values = land.map((point) => point[axis]);
    const from = Math.round(Math.min(...values) - 2 * RADIUS);
    return [from, Math.round(Math.max(...values) + 2 * RADIUS) - from] as const;
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  return { x, y, width, height };
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

/** Turns something drawn along the x axis to lie along an edge. */
export function alongEdge(edge: string): string {
  const middle = centre(edge);
  const tile = centre(tilesOf(edge)[0] ?? edge);
  const across = (Math.atan2(middle.y - tile.y, middle.x - tile.x) * 180) / Math.PI;
  return `rotate(${((Math.round(across) + 360) % 180) - 90})`;
}

export function hexagon(radius: number): string {
  const corners = range(6).map((corner) => (corner * Math.PI) / 3);
  return corners
    .map((angle) => `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`)
    .join(" ");
}

/** A place in words, such as "wood 6 and ore 9". */
export function describePlace({ tiles, harbours }: Catan["setup"], place: string): string {
  const land = tiles
    .filter(({ at, terrain }) => terrain !== "sea" && place.includes(at))
    .map(({ terrain, number }) =>
      number && terrain !== "sea" && terrain !== "desert"
        ? t("catan.place.tile", { resource: resourceName(terrain), number })
        : t("catan.place.desert"),
    );
  const harbourNames = harbours
    .filter(({ nodes }) => nodes.includes(place))
    .map(({ resource }) => t("catan.place.harbour", { resource: resource ?? "any" }));
  return joinWithAnd([...land, ...harbourNames]);
}
