import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { connection } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { gameOf, pageClass } from "../games";
import { describeActions } from "../games/common/describeActions";
import type { Scene } from "../games/common/game";
import { PromptContext } from "../games/common/Prompt";
import { sharedName } from "../games/common/sharedName";
import { describeDue, describeWinners } from "../games/common/winners";
import { t } from "../i18n";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useTitle } from "../ui/useTitle";
import { Chat } from "./Chat";
import { Ending } from "./Ending";
import { Handover } from "./Handover";
import { Log } from "./Log";
import { PausedPrompt } from "./PausedPrompt";
import { Players } from "./Players";
import { ReplacedNotice } from "./ReplacedNotice";
import { undosIn, type SeatView } from "./seatView";
import type { TableSession } from "./session";
import { TableHeader } from "./TableHeader";
import { TableNotices } from "./TableNotices";
import { UndoButton } from "./UndoButton";
import { allowsHints, useHint } from "./useHint";
import { useKeyboardFocus } from "./useKeyboardFocus";
import { useSounds } from "./useSounds";

interface Props {
  session: TableSession;
  table: TableInfo;
  latest: SeatView;
}

function describeTurn(scene: Scene, myMove: boolean): string {
  const { table, due } = scene;
  if (table.paused_by) return t("pause.paused");
  if (!myMove) return describeDue(table, due);
  const name = sharedName(scene);
  return `● ${name ? t("turn.of", { name }) : t("turn.yours")}`;
}

/** A first state, as after an undo, brings back things that were animated when they were new. */
function useNoReplayedAnimations(element: RefObject<HTMLElement | null>, { state }: SeatView) {
  useLayoutEffect(() => {
    if (!state.history) return;
    for (const animation of element.current?.getAnimations({ subtree: true }) ?? []) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  }, [element, state]);
}

export function LiveGame({ session, table, latest }: Props) {
  const game = gameOf(table.game);
  const { screen } = session;
  const seatView =
    session.seatViews.value.find(({ state }) => state.seat === screen.shown.value) ?? latest;
  const { state, setup, log } = seatView;
  const { result } = latest.state;
  const seat = state.seat ?? null;
  const element = useRef<HTMLElement>(null);
  useKeyboardFocus(element);

  const shared = session.ownSeats.value.length > 1;
  const hasCover = shared && !result && game.hasSecrets && seat !== null;
  const concealed = hasCover && screen.covered.value;
  const asked = shared ? screen.next.value !== null : state.legal.length > 0;
  const deadline = (asked ? latest.answerDeadline : null) ?? latest.deadline;
  const paused = !!table.paused_by;
  const current = state.seq === latest.state.seq && !session.replaced.value && !paused;
  const hint = useHint(state);
  const suggestion = current && !concealed && !result ? hint.suggestion : undefined;
  const scene: Scene = {
    table: result ? { ...table, result } : table,
    options: table.options,
    setup,
    view: state.view,
    seq: state.seq,
    seat,
    shared,
    picksKey: `${undosIn(seatView.annotations.notes).length} ${paused} ${concealed}`,
    due: state.due,
    legal: current && !concealed && connection.value ? state.legal : [],
    suggestion,
    events: state.history ? [] : state.events,
    log,
  };
  const blocked = session.guard.blocked.value;
  const myMove = current && state.legal.length > 0;
  const headline = result
    ? describeWinners(table, result, session.ownSeats.value)
    : describeTurn(scene, myMove);
  useTitle(`${headline} · ${game.title}`);
  useSounds(seatView, myMove);
  useNoReplayedAnimations(element, seatView);
  const hasUndo = table.undo && !result && seat !== null && !session.replaced.value;

  function promptReplacement() {
    if (result) return <Ending session={session} scene={scene} result={result} />;
    if (session.replaced.value) return <ReplacedNotice session={session} />;
    if (paused) return <PausedPrompt session={session} table={table} />;
    if (concealed) return <Handover session={session} scene={scene} deadline={deadline} />;
    return table.paused && !myMove && <p role="status">{t("pause.untilBack")}</p>;
  }

  function cover() {
    session.guard.onLocalPress();
    screen.cover();
  }
  const extraButton = (
    <>
      {hasCover && (
        <Button label={t("screen.coverName", { name: nameAt(table, seat) })} onClick={cover}>
          {t("screen.cover")}
        </Button>
      )}
      {!shared && seat !== null && allowsHints(table) && (
        <Button
          class={classes("hint", hint.isThinking && "thinking")}
          icon="hint"
          label={t("hint.button")}
          whyNot={!myMove && t("hint.notNow")}
          onClick={hint.ask}
        />
      )}
    </>
  );
  const prompt = {
    deadline,
    extraButton,
    replacement: promptReplacement(),
    hint:
      suggestion && t("hint.text", { actions: describeActions(game, suggestion.actions, scene) }),
  };

  function act(...actions: unknown[]) {
    hint.onAct(actions);
    toastOnError(session.act(state, actions), game);
  }

  return (
    <div class="game-page">
      <TableHeader session={session} table={table} />
      <main
        ref={element}
        class={classes(
          "game",
          pageClass(table.game),
          concealed && "concealed",
          paused && !result && "paused",
          blocked === "all" && "blocked",
        )}
        aria-busy={session.acting.value || blocked === "all"}
        onKeyDownCapture={(event) => session.guard.filterKey(event)}
        data-seq={state.seq}
      >
        <PromptContext.Provider value={prompt}>
          <game.Play scene={scene} act={act} />
        </PromptContext.Provider>
        {hasUndo && <UndoButton session={session} table={table} />}
        <div class="sidebar">
          <Players scene={scene}>
            <TableNotices
              session={session}
              table={scene.table}
              seatView={seatView}
              concealed={concealed}
            />
          </Players>
          <Log scene={scene} annotations={seatView.annotations} result={result} />
          <Chat session={session} />
        </div>
      </main>
      {blocked && blocked !== "all" && (
        <div class="click-blocker" style={{ left: `${blocked.x}px`, top: `${blocked.y}px` }} />
      )}
    </div>
  );
}
