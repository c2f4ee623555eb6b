import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gameOf } from "../games";
import type { Scene } from "../games/common/game";
import { describeWinners } from "../games/common/winners";
import { t } from "../i18n";
import { currentLanguage } from "../i18n/current";
import { nameAt } from "../protocol/table";
import type { Author, Outcome, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { withFormerNames } from "./formerNames";
import { NoteLine } from "./NoteLine";
import { NO_ANNOTATIONS, type Annotations, type LogNote } from "./notes";
import { describeEnding } from "./result";
import { ScrollingLog } from "./ScrollingLog";

const EVENTS_PER_PAGE = 80;

interface Props {
  scene: Scene;
  annotations?: Annotations;
  /** Closes the log. A replay gives it only at its last position. */
  result?: Outcome | null;
}

export function Log({ scene: { log, table }, annotations = NO_ANNOTATIONS, result }: Props) {
  const [pages, setPages] = useState(1);
  const first = Math.max(0, log.length - pages * EVENTS_PER_PAGE);
  const playedFor = annotations.playedFor.filter(({ to }) => to > first);
  const { notes } = annotations;
  // Each is the table as it was before that note. They are kept, so that old lines are not redrawn.
  const given = notes.filter(({ note }) => note === "seat_given");
  const tables = useMemo(
    () => given.map((_, index) => withFormerNames(table, given.slice(index))),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- these notes are only ever added to
    [table, given.length],
  );
  const tableBefore = (isLater: (note: LogNote) => boolean) =>
    tables[given.findIndex(isLater)] ?? table;
  const notesAt = (place: number) =>
    notes.map(
      (note, index) =>
        note.at === place && (
          <NoteLine
            key={index}
            note={note}
            table={tableBefore((other) => notes.indexOf(other) > index)}
          />
        ),
    );
  return (
    <section class="panel log secret">
      <h2>{t("log.title")}</h2>
      <ScrollingLog label={t("log.title")}>
        {log.length === 0 && !result && <p class="muted">{t("log.empty")}</p>}
        {first > 0 && (
          <Button class="quiet small" onClick={() => setPages(pages + 1)}>
            {t("log.earlier")}
          </Button>
        )}
        {log.slice(first).map((event, index) => {
          const place = first + index;
          const by = playedFor.find(({ from, to }) => from <= place && place < to)?.by;
          return (
            <Fragment key={place}>
              {notesAt(place)}
              <LogLine event={event} table={tableBefore(({ at }) => at > place)} by={by} />
            </Fragment>
          );
        })}
        {notesAt(log.length)}
        {result && (
          <p class="log-note">
            <b>{t("common.sentence", { text: describeWinners(table, result, []) })}</b>{" "}
            {describeEnding(table, result)}
          </p>
        )}
      </ScrollingLog>
    </section>
  );
}

export function LogLine({ event, table, by }: { event: unknown; table: TableInfo; by?: Author }) {
  const [game, language] = [gameOf(table.game), currentLanguage()];
  return useMemo(() => {
    const winner = game.winnerIn?.(event) ?? null;
    if (winner !== null && table.result?.winners.includes(winner) === false) {
      return <p>{t("log.botReachedGoal", { name: nameAt(table, winner) })}</p>;
    }
    const line = game.describeEvent(event, table);
    if (!line) return null;
    return (
      <p>
        {line}{" "}
        {(by === "clock" || by === "stand_in") && game.isMove(event) && (
          <small class="played-by">{t(`log.by.${by}`)}</small>
        )}
      </p>
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the line is worded in that language
  }, [game, event, table, by, language]);
}
