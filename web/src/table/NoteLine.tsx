import { rich, t } from "../i18n";
import { storedName } from "../protocol/names";
import { nameAt } from "../protocol/table";
import type { Note, TableInfo } from "../protocol/types";
import { PlayerName } from "../ui/SeatIcon";
import { span } from "../ui/tags";

export function NoteLine({ note, table }: { note: Note; table: TableInfo }) {
  return <p class="log-note">{describeNote(note, table)}</p>;
}

function describeNote({ note, seat, name: given, former_name }: Note, table: TableInfo) {
  if (note === "rolled_back") return rich("log.rolledBack", { who: span("player-name") });
  const name =
    typeof seat === "number" ? (
      <PlayerName seat={seat} name={given ? storedName(given) : nameAt(table, seat)} />
    ) : (
      <bdi class="player-name">{given ?? t("table.theHost")}</bdi>
    );
  if (note === "seat_given" && former_name) {
    return rich("log.seatOf", { name, former: storedName(former_name) });
  }
  return rich(`note.${note}`, { name });
}
