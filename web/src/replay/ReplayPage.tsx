import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { queryParameter } from "../browser/router";
import { describeError } from "../errors/describe";
import { gameOf, pageClass } from "../games";
import type { Scene } from "../games/common/game";
import { PromptContext } from "../games/common/Prompt";
import { t } from "../i18n";
import type { Replay } from "../protocol/types";
import { withFormerNames } from "../table/formerNames";
import { Log } from "../table/Log";
import { Players } from "../table/Players";
import { TableHeader } from "../table/TableHeader";
import { LoadingPage, NoticePage } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { AnalysisPanel } from "./AnalysisPanel";
import { logUpTo } from "./logUpTo";
import { MistakeNote } from "./MistakeNote";
import { ReplayControls } from "./ReplayControls";
import { ReplayResult } from "./ReplayResult";
import { ScoreChart } from "./ScoreChart";
import { useAnalysis } from "./useAnalysis";
import { useMoveInAddress } from "./useMoveInAddress";
import { useReplay } from "./useReplay";

export function ReplayPage({ id }: { id: string }) {
  const { replay, error } = useReplay(id);
  if (error) return <NoticePage title={t("replay.cannotShow")}>{describeError(error)}</NoticePage>;
  return replay ? <ReplayViewer replay={replay} /> : <LoadingPage />;
}

function useArrowKeys(step: (by: number) => void): void {
  useEffect(() => {
    function onKeyDown({ key, target, altKey }: KeyboardEvent) {
      if (altKey || (target instanceof Element && target.closest("input, dialog"))) return;
      if (key === "ArrowLeft") step(-1);
      if (key === "ArrowRight") step(1);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [step]);
}

function ReplayViewer({ replay }: { replay: Replay }) {
  const { table, setup, positions } = replay;
  const game = gameOf(table.game);
  useTitle(`${t("replay.name")} · ${game.title}`);
  const last = positions.length - 1;
  const clamp = (index: number) => Math.max(0, Math.min(last, Math.trunc(index) || 0));
  const [{ at, stepped }, setCursor] = useState(() => ({
    at: clamp(Number(queryParameter("at"))),
    stepped: false,
  }));
  const seek = (to: number) => setCursor({ at: clamp(to), stepped: to === at + 1 });
  useArrowKeys((by) => seek(at + by));
  useMoveInAddress(at);
  const wholeLog = useMemo(() => positions.flatMap(({ events }) => events), [positions]);
  const request = useAnalysis(table.table);
  const mistake = request.analysis?.mistakes.find(({ seq }) => seq === at);

  // On a phone the list of mistakes is far below the board.
  function showMistake(seq: number) {
    seek(seq);
    scrollTo(0, 0);
  }

  const position = positions[at];
  if (!position) return <NoticePage title={t("replay.empty")}>{t("replay.neverBegan")}</NoticePage>;
  const result = at === last ? (table.result ?? null) : null;
  const { events, annotations } = logUpTo(replay, at);
  const laterNotes = positions.slice(at + 1).flatMap(({ notes }) => notes ?? []);
  const scene: Scene = {
    table: withFormerNames(table, laterNotes),
    options: table.options,
    setup,
    view: position.view,
    seq: position.seq,
    seat: null,
    // After a resignation or a call-off the rules still wait for a move.
    due: at === last ? [] : position.to_act,
    legal: [],
    suggestion: mistake && { seat: mistake.seat, actions: mistake.better },
    events: stepped ? position.events : [],
    log: events,
  };
  const controls = <ReplayControls table={table} at={at} last={last} seek={seek} />;

  return (
    <div class="game-page">
      <TableHeader table={table} />
      <main class={`game replay ${pageClass(table.game)}`} data-seq={position.seq}>
        <PromptContext.Provider value={{ replacement: controls }}>
          <game.Play scene={scene} act={() => undefined} />
        </PromptContext.Provider>
        <ReplayResult table={table} result={result}>
          {mistake && <MistakeNote mistake={mistake} scene={scene} />}
        </ReplayResult>
        <div class="sidebar">
          <Players scene={scene} />
          <Log scene={scene} annotations={annotations} result={result} />
        </div>
        {!game.noCharts && (
          <div class="charts">
            <AnalysisPanel
              request={request}
              table={table}
              at={at}
              seek={seek}
              showMistake={showMistake}
            />
            <ScoreChart replay={replay} at={at} seek={seek} />
            {game.Statistics && <game.Statistics log={wholeLog} setup={setup} />}
          </div>
        )}
      </main>
    </div>
  );
}
