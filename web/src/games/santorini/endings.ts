import type { Game, Scene } from "../common/game";
import { levelAt, type Santorini } from "./model";

export const endings: Game<Santorini>["endings"] = {
  climb: ({ winners }) => `${winners} moved a worker up onto the third level.`,
  drop: ({ winners }) => `${winners} moved down two levels or more, which wins for Pan.`,
  no_moves: ({ losers }) => `${losers} had no move left.`,
};

/** What a seat did to end the game on the board, or null if it did nothing of the kind. */
export function scoreDetails({ table, view, log }: Scene<Santorini>, seat: number): string | null {
  const { reason, winners = [] } = table.result ?? {};
  if (!winners.includes(seat)) return reason === "no_moves" ? "Could not move and build" : null;
  const move = log.findLast((event) => event.event === "moved");
  if (!move || (reason !== "climb" && reason !== "drop")) return null;
  const [from, to] = [move.from, move.to].map((at) => `level ${levelAt(view, at)} on ${at}`);
  return `${reason === "climb" ? "Climbed" : "Leapt"} from ${from} to ${to}`;
}
