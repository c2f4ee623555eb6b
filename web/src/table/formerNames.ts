import { levelNamed } from "../protocol/names";
import type { Note, TableInfo } from "../protocol/types";

/** The table as it was before these notes, with the earlier name on each seat that they give away. */
export function withFormerNames(table: TableInfo, laterNotes: Note[]): TableInfo {
  const given = laterNotes.filter(({ note }) => note === "seat_given");
  if (given.length === 0) return table;
  const seats = table.seats.map((occupant) => {
    const name = given.find(({ seat }) => seat === occupant?.seat)?.former_name;
    return occupant && name ? { ...occupant, name, bot: levelNamed(name) } : occupant;
  });
  return { ...table, seats };
}
