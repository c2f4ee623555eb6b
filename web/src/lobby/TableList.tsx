import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { me } from "../client/connection";
import { games } from "../games";
import { occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeSettings } from "../table/settings";
import { classes } from "../ui/classes";
import { PlayerName } from "../ui/SeatIcon";
import { plural } from "../util/text";

interface Props {
  title: string;
  tables: TableInfo[];
  empty?: ComponentChildren;
  mine?: boolean;
}

export function TableList({ title, tables: latest, empty, mine }: Props) {
  // While the mouse is on a row's link, the rows stand still so that it keeps its meaning.
  const [held, setHeld] = useState<TableInfo[] | null>(null);
  const tables = held ?? latest;
  return (
    <section class="table-list" aria-label={title}>
      <h2>{title}</h2>
      {tables.length === 0 ? (
        <p class="empty">{empty}</p>
      ) : (
        <ul class="panel rows">
          {tables.map((table) => {
            const free = table.status === "waiting" ? table.seats.filter((s) => !s).length : 0;
            const kept = occupants(table).some((s) => s.kept && s.player === me.value?.player);
            const verb = kept ? "Accept rematch" : mine ? "Return" : free > 0 ? "Join" : "Watch";
            const notes = [
              free > 0 && plural(free, "free seat"),
              table.spectators > 0 && `${table.spectators} watching`,
            ];
            return (
              <TableRow key={table.table} table={table} notes={notes}>
                <a
                  class={classes("button", verb !== "Watch" && "primary")}
                  href={`/t/${table.table}${verb === "Watch" ? "?watch" : ""}`}
                  onPointerMove={(event) => event.pointerType === "mouse" && setHeld(tables)}
                  onPointerLeave={() => setHeld(null)}
                >
                  {verb}
                </a>
              </TableRow>
            );
          })}
        </ul>
      )}
    </section>
  );
}

interface RowProps {
  table: TableInfo;
  notes: (string | false)[];
  tag?: ComponentChildren;
  children: ComponentChildren;
}

export function TableRow({ table, notes, tag, children }: RowProps) {
  const { Cover, title } = games[table.game];
  return (
    <li class="table-row">
      <div class="thumbnail">
        <Cover />
      </div>
      <div class="table-row-text">
        <p>
          <strong>{title}</strong> {tag}{" "}
          <small>{[...notes, ...describeSettings(table)].filter(Boolean).join(" · ")}</small>
        </p>
        <p class="names">
          {occupants(table).map(({ seat, name }) => (
            <PlayerName key={seat} seat={seat} name={name} />
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}
