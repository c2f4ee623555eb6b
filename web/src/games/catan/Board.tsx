import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import { classes } from "../../ui/classes";
import type { Scene } from "../common/game";
import { Spots, type Spot } from "../common/Spots";
import { City, Road, Robber, Settlement } from "./drawings";
import { alongEdge, centre, describePlace, frameOf, hexagon, RADIUS, translate } from "./geometry";
import { Island } from "./Island";
import type { Catan, Player } from "./model";
import { ProtectedTiles } from "./ProtectedTiles";
import { Suggestion } from "./suggestion";
import type { Zoom } from "./useZoom";

interface Props {
  scene: Scene<Catan>;
  spots: Spot[];
  coordinates: boolean;
  zoom: Zoom;
}

export function Board({ scene, spots, coordinates, zoom: { ref, zoomed } }: Props) {
  const { setup, view } = scene;
  const { x, y, width, height } = frameOf(setup);
  const viewBox = `${x} ${y} ${width} ${height}`;
  // A separate layer, so that moves and animations do not repaint the island.
  const island = useMemo(
    () => (
      <svg class="board island" viewBox={viewBox} aria-hidden="true">
        <Island setup={setup} />
      </svg>
    ),
    [setup, viewBox],
  );
  const robber = centre(view.robber);
  const roll = view.rolled && view.dice ? view.dice[0] + view.dice[1] : undefined;
  const producing = setup.tiles.filter(({ at, number }) => number === roll && at !== view.robber);
  return (
    <div
      ref={ref}
      class={classes("board-view", zoomed && "zoomed")}
      style={{ "--board-ratio": width / height }}
      tabindex={zoomed ? 0 : undefined}
    >
      {island}
      <svg class="board" viewBox={viewBox} role="group" aria-label={t("board.label")}>
        <desc>{describeBoard(scene)}</desc>
        <g aria-hidden="true">
          <polygon class="blocked" points={hexagon(RADIUS - 3)} transform={translate(robber)} />
          {producing.map(({ at }) => (
            <g key={`${view.turn} ${at}`} class="producing" transform={translate(centre(at))}>
              <polygon points={hexagon(RADIUS - 6)} />
              <circle cy="16" r="23" />
            </g>
          ))}
          {view.players.flatMap(({ seat, roads }) =>
            roads.map((at) => (
              <g key={at} class="placed" transform={translate(centre(at))}>
                <g>
                  <g transform={alongEdge(at)}>
                    <Road seat={seat} />
                  </g>
                </g>
              </g>
            )),
          )}
          {view.players.map((player) => (
            <Buildings key={player.seat} player={player} />
          ))}
          <g
            class="robber"
            style={{ transform: `translate(${robber.x - 27}px, ${robber.y - 2}px)` }}
          >
            <Robber />
          </g>
          {scene.suggestion && <Suggestion scene={scene} />}
          {coordinates && <Coordinates setup={setup} />}
        </g>
        <ProtectedTiles scene={scene} />
        <Spots key={scene.picksKey} spots={spots} confirmTaps />
      </svg>
    </div>
  );
}

function Buildings({ player: { seat, settlements, cities } }: { player: Player }) {
  return [...settlements, ...cities].map((at) => (
    <g key={`${at} ${cities.includes(at)}`} class="placed" transform={translate(centre(at))}>
      {cities.includes(at) ? <City seat={seat} /> : <Settlement seat={seat} />}
    </g>
  ));
}

/** Tiles as the protocol writes them, and nodes and edges by the numbers that telnet takes. */
function Coordinates({ setup: { tiles, nodes, edges } }: { setup: Catan["setup"] }) {
  const frame = frameOf({ tiles });
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const numbered = (places: string[], kind: string) =>
    places.map((at, index) => (
      <g key={at} class={kind} transform={translate(centre(at))}>
        <title>{at}</title>
        <rect x="-10" y="-8" width="20" height="16" rx={kind === "node" ? 8 : 2} />
        <text>{index + 1}</text>
      </g>
    ));
  return (
    <g class="coordinates">
      {tiles.map(({ at, terrain }) => {
        const { x, y } = centre(at);
        const place =
          terrain === "sea"
            ? { x: x - (x - middle.x) * 0.02, y: y + (y > middle.y ? 24 : -24) }
            : { x, y: y - 20 };
        return (
          <g key={at} transform={translate(place)}>
            <rect x="-19" y="-9" width="38" height="18" rx="4" />
            <text>{at}</text>
          </g>
        );
      })}
      {numbered(edges, "edge")}
      {numbered(nodes, "node")}
    </g>
  );
}

function describeBoard({ setup, view, table }: Scene<Catan>): string {
  const buildings = view.players.flatMap(({ seat, settlements, cities }) =>
    [...settlements, ...cities].map((at) =>
      t(cities.includes(at) ? "catan.board.city" : "catan.board.settlement", {
        name: nameAt(table, seat),
        place: describePlace(setup, at),
      }),
    ),
  );
  return [t("catan.board.robber", { place: describePlace(setup, view.robber) }), ...buildings].join(
    ". ",
  );
}
