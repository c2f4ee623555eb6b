import { Fragment, type ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { games } from "../games";
import { isSlow, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeSettings } from "../table/settings";
import { PlayerName } from "../ui/SeatIcon";
import { plural } from "../util/text";
import { useHeldRows } from "./useHeldRows";

interface Props {
  title: string;
  tables: TableInfo[];
  empty?: ComponentChildren;
}

function isOnLink(target: Element, list: HTMLElement): boolean {
  return list.contains(target) && target.closest("a") !== null;
}

/** Public tables, at which the player has no seat. */
export function TableList({ title, tables: latest, empty }: Props) {
  const list = useRef<HTMLElement>(null);
  const tables = useHeldRows(latest, list, isOnLink);
  return (
    <section ref={list} class="table-list" aria-label={title}>
      <h2>{title}</h2>
      {tables.length === 0 ? (
        <p class="empty">{empty}</p>
      ) : (
        <ul class="panel rows">
          {tables.map((table) => (
            <PublicRow key={table.table} table={table} />
          ))}
        </ul>
      )}
    </section>
  );
}

function PublicRow({ table }: { table: TableInfo }) {
  const tags = [isSlow(table) && "Slow game", !!table.paused_by && "Paused"]
    .filter((text) => text !== false)
    .map((text) => (
      <Fragment key={text}>
        <span class="tag">{text}</span>{" "}
      </Fragment>
    ));
  const address = addressOf(`/t/${table.table}`);
  return (
    <TableRow table={table} notes={describeSeats(table)} tag={tags}>
      {table.locked ? (
        <span class="tag locked">No newcomers</span>
      ) : freeSeats(table) > 0 ? (
        <a class="button primary" href={address}>
          Join
        </a>
      ) : (
        <a class="button" href={`${address}?watch`}>
          Watch
        </a>
      )}
    </TableRow>
  );
}

function freeSeats(table: TableInfo): number {
  return table.status === "waiting" ? table.seats.filter((seat) => !seat).length : 0;
}

export function describeSeats(table: TableInfo): (string | false)[] {
  const free = freeSeats(table);
  return [
    free > 0 && plural(free, "free seat"),
    table.spectators > 0 && `${table.spectators} watching`,
  ];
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
    <li class="table-row" data-table={table.table}>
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
