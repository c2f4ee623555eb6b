import type { Game, Scene } from "../common/game";
import { levelAt, type Santorini } from "./model";

export const endings: Game<Santorini>["endings"] = {
  climb: ({ winners }) => `${winners} moved a worker up onto the third level.`,
  drop: ({ winners }) => `${winners} moved down two levels or more, which wins for Pan.`,
  meeting: ({ winners }) =>
    `${winners} brought both workers together on level 1, which wins for Eros.`,
  towers: ({ winners }) =>
    `Five complete towers stand, so ${winners} wins by the power of Chronus.`,
  turn_limit: "Nobody had won after 500 turns.",
  no_moves: ({ losers }) => `${losers} had no move left.`,
};

/** What a seat did to end the game on the board, or null if it did nothing of the kind. */
export function scoreDetails({ table, view, log }: Scene<Santorini>, seat: number): string | null {
  const { reason, winners = [] } = table.result ?? {};
  if (!winners.includes(seat)) {
    if (reason !== "no_moves") return null;
    return view.workers[seat]?.length === 0 ? "Had no worker left" : "Could not move and build";
  }
  if (reason === "meeting") return `Met on ${view.workers[seat]?.join(" and ")}`;
  const move = log.findLast((event) => event.event === "moved");
  if (!move || (reason !== "climb" && reason !== "drop")) return null;
  const [from, to] = [move.from, move.to].map((at) => `level ${levelAt(view, at)} on ${at}`);
  return `${reason === "climb" ? "Climbed" : "Leapt"} from ${from} to ${to}`;
}
