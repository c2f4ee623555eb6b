import { t } from "../../i18n";
import { DEFAULT_OPTIONS, type Catan, type Player } from "./model";

type Board = {
  setup: Pick<Catan["setup"], "nodes" | "edges" | "options">;
  view: Pick<Catan["view"], "players">;
};

function touches(edge: string, node: string): boolean {
  return (edge.match(/\[\d+,\d+\]/g) ?? []).every((tile) => node.includes(tile));
}

/** The free edges that `player` could build on, with `roads` as their roads. */
function roadPlaces({ setup, view }: Board, player: Player, roads: string[]): string[] {
  const { roads_cross } = { ...DEFAULT_OPTIONS, ...setup.options };
  const buildings = ({ settlements, cities }: Player) => [...settlements, ...cities];
  const others = view.players.filter(({ seat }) => seat !== player.seat);
  const blocked = roads_cross ? [] : others.flatMap(buildings);
  const taken = [...roads, ...others.flatMap((other) => other.roads)];
  const reached = setup.nodes.filter(
    (node) => !blocked.includes(node) && roads.some((road) => touches(road, node)),
  );
  const starts = [...reached, ...buildings(player)];
  return setup.edges.filter(
    (edge) => !taken.includes(edge) && starts.some((node) => touches(edge, node)),
  );
}

/** Why Road Building would give fewer than its two roads, or null if it gives both. */
export function roadBuildingWarning(board: Board, player: Player): string | null {
  const pieces = player.pieces_left.roads;
  if (pieces === 0) return t("catan.roads.noPieces");
  const [first] = roadPlaces(board, player, player.roads);
  if (!first) return t("catan.roads.noRoom");
  if (pieces === 1) return t("catan.roads.onePiece");
  const second = roadPlaces(board, player, [...player.roads, first]);
  return second.length === 0 ? t("catan.roads.roomForOne") : null;
}
