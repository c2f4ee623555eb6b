import { useRef } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { playerName } from "../client/identity";
import { myTables, needsMe } from "../client/myTables";
import { serverNow } from "../client/serverClock";
import { describeTimeLeft } from "../games/common/timeLeft";
import { t } from "../i18n";
import { dismissEnded, endedGames } from "../player/endedGames";
import { NotificationButton } from "../player/NotificationButton";
import type { MyTable } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useEverySecond } from "../ui/useEverySecond";
import { describeWait, inOrder, isOfferedRematch, withMyName } from "./myTableText";
import { describeSeats, TableRow } from "./TableList";
import { useHeldRows } from "./useHeldRows";

/** A row that comes or goes also moves all that is below this list. */
function isOnOrBelow(target: Element, list: HTMLElement): boolean {
  if (list.contains(target)) return target.closest(".table-row") !== null;
  const below = list.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  return below !== 0 && !target.closest("dialog") && target.closest("a, button") !== null;
}

export function YourTables() {
  const latest: MyTable[] = [
    ...(myTables.value ?? []).map((table) => withMyName(table, playerName.value)),
    ...endedGames.value.map((table) => ({ ...table, your_turn: false, asked: false, due: [] })),
  ];
  const list = useRef<HTMLElement>(null);
  const rows = useHeldRows(inOrder(latest), list, isOnOrBelow);
  return (
    <section ref={list} class="table-list" aria-label={t("mine.title")} hidden={rows.length === 0}>
      {rows.length > 0 && (
        <>
          <div class="list-heading">
            <h2>{t("mine.title")}</h2>
            <NotificationButton />
          </div>
          <ul class="panel rows">
            {rows.map((row) => {
              const live = latest.find(({ table }) => table === row.table);
              if (live?.result) return <EndedRow key={row.table} table={live} />;
              if (row.result) return null;
              return <Row key={row.table} table={live ?? row} gone={!live} />;
            })}
          </ul>
        </>
      )}
    </section>
  );
}

/** A table that is `gone` keeps its row only while the list stands still. */
function Row({ table, gone }: { table: MyTable; gone: boolean }) {
  const kept = isOfferedRematch(table);
  const waitsForMe = !gone && (needsMe(table) || table.asked || kept);
  const tags = (
    <>
      <span class={classes("tag", waitsForMe && "gold")}>
        {gone ? t("mine.gone") : describeWait(table)}
      </span>{" "}
      {!gone && table.deadline && <TimeLeft deadline={table.deadline} />}
    </>
  );
  return (
    <TableRow table={table} notes={describeSeats(table)} tag={tags}>
      <a
        class={classes("button", waitsForMe && "primary")}
        href={addressOf(`/t/${table.table}${gone ? "?watch" : ""}`)}
      >
        {kept ? t("rematch.accept") : t("mine.return")}
      </a>
    </TableRow>
  );
}

function EndedRow({ table }: { table: MyTable }) {
  return (
    <TableRow table={table} notes={[]} tag={<span class="tag gold">{describeWait(table)}</span>}>
      <div class="row-actions">
        <Button
          class="quiet"
          icon="close"
          label={t("mine.dismiss")}
          onClick={() => dismissEnded(table.table)}
        />
        <a class="button" href={addressOf(`/t/${table.table}`)}>
          {t("mine.result")}
        </a>
      </div>
    </TableRow>
  );
}

function TimeLeft({ deadline }: { deadline: number }) {
  useEverySecond();
  const now = serverNow();
  if (now === null) return null;
  const seconds = Math.ceil((deadline - now) / 1000);
  return (
    <span class="tag time-left" role="timer">
      {seconds > 0 ? t("mine.timeLeft", { time: describeTimeLeft(seconds) }) : t("mine.timeUp")}
    </span>
  );
}
