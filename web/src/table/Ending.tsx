import "./ending.css";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import type { Scene } from "../games/common/game";
import { describeWinners } from "../games/common/winners";
import { t } from "../i18n";
import type { Outcome } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { range } from "../util/range";
import { ownNames } from "./ownNames";
import { RematchButton, RematchStatus } from "./RematchControls";
import { describeEnding } from "./result";
import type { TableSession } from "./session";
import { Standings } from "./Standings";

/** Lets the last move be seen before the dialog covers it. */
const OPEN_AFTER_MS = 700;

interface Props {
  session: TableSession;
  scene: Scene;
  result: Outcome;
}

function useHasPassed(ms: number): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed;
}

/** Replaces the prompt when the game is over. Its dialog can be closed, and opened again. */
export function Ending(props: Props) {
  const { session, scene, result } = props;
  const { table } = scene;
  const mayOpen = useHasPassed(OPEN_AFTER_MS);
  const closed = session.endingClosed;
  const title = describeWinners(table, result, session.ownSeats.value);
  return (
    <>
      <Icon name="trophy" />
      <p class="result-text" role="status">
        {title} <small>{describeEnding(table, result)}</small>
      </p>
      {closed.value && (
        <div class="prompt-buttons">
          <Button next onClick={() => (closed.value = false)}>
            {t("result.button")}
          </Button>
          <RematchButton session={session} table={table} />
        </div>
      )}
      {mayOpen && !closed.value && <EndingDialog {...props} title={title} />}
    </>
  );
}

function EndingDialog({ session, scene, result, title }: Props & { title: string }) {
  const { table } = scene;
  const away = session.mySeats.value.filter((seat) => table.seats[seat]?.stand_in);

  return (
    <Dialog class="ending" title={title} onClose={() => (session.endingClosed.value = true)}>
      {result.winners.length > 0 && <Laurel />}
      {/* Takes the focus, so that a repeated Enter presses nothing. */}
      <p tabindex={-1} autofocus>
        {describeEnding(table, result)}{" "}
        {away.length > 0 && t("result.botFinished", ownNames(session, table, away))}
      </p>
      <Standings scene={scene} result={result} />
      <div class="rematch-status">
        <RematchStatus session={session} table={table} />
      </div>
      <div class="dialog-actions">
        <a
          class="button"
          href={addressOf(table.tournament ? `/tournament/${table.tournament}` : "/")}
        >
          {table.tournament ? t("tournament.standings") : t("result.lobby")}
        </a>
        <a class="button" href={addressOf(`/replay/${table.table}`)}>
          {t("replay.name")}
        </a>
        <RematchButton session={session} table={table} />
      </div>
    </Dialog>
  );
}

function Laurel() {
  return (
    <svg class="laurel" viewBox="-60 -46 120 96" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          {range(7).map((leaf) => (
            <path
              key={leaf}
              d="M0 0q10-1 15-10Q4-10 0 0q8 6 17 2Q9-3 0 0"
              transform={`rotate(${-6 - leaf * 19}) translate(0 40)`}
            />
          ))}
        </g>
      ))}
      <path
        class="star"
        d="M0-23l6.5 14 15.5 2-11.3 10.5 2.9 15.2L0 11.3l-13.6 7.4 2.9-15.2L-22-7l15.5-2z"
      />
    </svg>
  );
}
