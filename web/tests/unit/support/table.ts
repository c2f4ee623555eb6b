import type { Outcome, SeatInfo, TableInfo } from "../../../src/protocol/types";

export const TABLE = "k7m2q9xw4d";

/** A person's player id is their name in lower case. */
export function person(seat: number, name: string): SeatInfo {
  const player = name.toLowerCase();
  return { seat, name, player, connected: true, resigned: false, stand_in: false };
}

/** A running game between Ada, who is the host, and Grace. */
export function tableInfo(changes: Partial<TableInfo> = {}): TableInfo {
  return {
    table: TABLE,
    game: "santorini",
    status: "playing",
    host: "ada",
    seats: [person(0, "Ada"), person(1, "Grace")],
    options: {},
    protocol: 1,
    absent: "stand_in",
    origin: "created",
    anyone_starts: false,
    created_at: 0,
    pace_ms: 0,
    locked: false,
    undo: false,
    paused: false,
    private: false,
    rated: false,
    spectators: 0,
    ...changes,
  };
}

/** A result in which seat 0 wins, because seat 1 has forfeited. */
export function outcome(changes: Partial<Outcome> = {}): Outcome {
  return { winners: [0], reason: "resignation", places: [1, 2], forfeits: [1], ...changes };
}
