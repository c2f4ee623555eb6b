import { Fragment, type ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { gameOf } from "../games";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isSlow, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeSettings } from "../table/settings";
import { PlayerName } from "../ui/SeatIcon";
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
  const tags = [isSlow(table) && t("settings.slow"), !!table.paused_by && t("pause.paused")]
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
        <span class="tag locked">{t("lobby.locked")}</span>
      ) : freeSeats(table) > 0 ? (
        <a class="button primary" href={address}>
          {t("lobby.join")}
        </a>
      ) : (
        <a class="button" href={`${address}?watch`}>
          {t("lobby.watch")}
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
    free > 0 && t("lobby.freeSeats", { count: free }),
    table.spectators > 0 && t("lobby.watching", { count: table.spectators }),
  ];
}

interface RowProps {
  table: TableInfo;
  notes: (string | false)[];
  tag?: ComponentChildren;
  children: ComponentChildren;
}

export function TableRow({ table, notes, tag, children }: RowProps) {
  const { Cover, title } = gameOf(table.game);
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
          {occupants(table).map((one) => (
            <PlayerName key={one.seat} seat={one.seat} name={nameOf(one)} />
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}
