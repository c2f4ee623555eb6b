// The places on the board that the player can choose.
import { t } from "../../i18n";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps, Scene } from "../common/game";
import type { Point, Spot } from "../common/Spots";
import { City, Road, Robber, Settlement } from "./drawings";
import { alongEdge, centre, describePlace, frameOf, hexagon, RADIUS } from "./geometry";
import type { Catan, Piece } from "./model";

/** Half a finger's width, on the large island on a phone. */
const TOUCH_RADIUS = 46;

export function buildSpots(
  { scene, act }: PlayProps<Catan>,
  piece: Piece,
  onPreview?: (point: Point) => void,
): Spot[] {
  const { setup, legal } = scene;
  const places = piece === "road" ? setup.edges : setup.nodes;
  const actions = actionsWithVerb(legal, `build_${piece}`);
  const points = actions.map(({ at }) => centre(at));
  const top = frameOf(setup).y + 2 * RADIUS;
  return actions.map((action) => ({
    ...centre(action.at),
    atTop: !!onPreview && centre(action.at).y < top,
    onPreview: () => onPreview?.(centre(action.at)),
    label: t("catan.spot.build", {
      piece,
      number: places.indexOf(action.at) + 1,
      place: describePlace(setup, action.at),
    }),
    mark: (
      <>
        <circle class="touch-area" r={touchRadius(centre(action.at), points)} />
        <BuildMark piece={piece} at={action.at} seat={scene.seat ?? 0} />
      </>
    ),
    choose: () => act(action),
  }));
}

/** A spot takes the taps up to half-way to the next one. */
function touchRadius(from: Point, points: Point[]): number {
  const distances = points.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
  return Math.min(TOUCH_RADIUS, ...distances.filter((one) => one > 0).map((one) => one / 2));
}

function BuildMark({ piece, at, seat }: { piece: Piece; at: string; seat: number }) {
  if (piece === "road") {
    return (
      <g transform={alongEdge(at)}>
        <circle class="hit-area" r="25" />
        <rect class="highlight" x="-17" y="-6" width="34" height="12" rx="6" />
        <g class="preview">
          <Road seat={seat} />
        </g>
      </g>
    );
  }
  return (
    <>
      <circle class="hit-area" r="29" />
      {piece === "city" ? (
        <circle class="highlight ring" r="24" />
      ) : (
        <circle class="highlight" r="10" />
      )}
      <g class="preview">{piece === "city" ? <City seat={seat} /> : <Settlement seat={seat} />}</g>
    </>
  );
}

export function robberSpots(
  { setup, legal }: Scene<Catan>,
  choose: (tile: string) => void,
): Spot[] {
  const tiles = new Set(actionsWithVerb(legal, "move_robber").map(({ to }) => to));
  return [...tiles].map((tile) => ({
    ...centre(tile),
    label: t("catan.spot.robber", { place: describePlace(setup, tile), tile }),
    mark: (
      <>
        <polygon class="hit-area" points={hexagon(RADIUS - 4)} />
        <circle class="highlight ring" cy="16" r="24" />
        <g class="preview" transform="translate(-27 -2)">
          <Robber />
        </g>
      </>
    ),
    choose: () => choose(tile),
  }));
}
