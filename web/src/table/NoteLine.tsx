import { isolate, nameAt } from "../protocol/table";
import type { Note, TableInfo } from "../protocol/types";
import { PlayerName } from "../ui/SeatIcon";
import { FORFEITS } from "./forfeits";

const TEXTS: Record<Note["note"], string> = {
  timed_out: "ran out of time",
  stand_in: "is replaced by a bot for now",
  returned: "took the seat back",
  resigned: FORFEITS.resigned.one,
  banned: FORFEITS.banned.one,
  forfeited: `${FORFEITS.timed_out.one}, and forfeits`,
  stayed_away: `${FORFEITS.stayed_away.one}, and forfeits`,
  paused: "paused the game",
  unpaused: "resumed the game",
  undone: "took a move back",
  rolled_back: "lost some moves, and play goes on from here",
  seat_given: "took over the seat",
};

export function NoteLine({ note, table }: { note: Note; table: TableInfo }) {
  const { seat, name, former_name } = note;
  const nobody = note.note === "rolled_back" ? "The server" : "The host";
  return (
    <p class="log-note">
      {typeof seat === "number" ? (
        <PlayerName seat={seat} name={name ?? nameAt(table, seat)} />
      ) : (
        <bdi class="player-name">{name ?? nobody}</bdi>
      )}{" "}
      {TEXTS[note.note]}
      {former_name && ` of ${isolate(former_name)}`}
    </p>
  );
}
