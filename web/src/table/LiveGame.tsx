import { useEffect, useRef } from "preact/hooks";
import { connection } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { games } from "../games";
import type { Scene } from "../games/common/game";
import { PromptContext } from "../games/common/Prompt";
import { sharedName } from "../games/common/sharedName";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { playSound } from "../ui/sound";
import { useTitle } from "../ui/useTitle";
import { joinWithAnd } from "../util/text";
import { Chat } from "./Chat";
import { Ending } from "./Ending";
import { Handover } from "./Handover";
import { Log } from "./Log";
import { Players } from "./Players";
import { ReplacedNotice } from "./ReplacedNotice";
import { describeWinners } from "./result";
import type { SeatView } from "./seatView";
import type { TableSession } from "./session";
import { TableHeader } from "./TableHeader";
import { TableNotices } from "./TableNotices";
import { useKeyboardFocus } from "./useKeyboardFocus";

interface Props {
  session: TableSession;
  table: TableInfo;
  latest: SeatView;
}

function useTitleAndSounds(scene: Scene, myMove: boolean, ending: string | null): void {
  const { table, seat, seq } = scene;
  const waitingFor = `Waiting for ${joinWithAnd(scene.due.map((due) => nameAt(table, due)))}`;
  const name = sharedName(scene);
  const turn = name ? `● ${name} to play` : "● Your turn";
  useTitle(`${ending ?? (myMove ? turn : waitingFor)} · ${games[table.game].title}`);
  const over = ending !== null;
  useEffect(() => playSound("move"), [seq]);
  useEffect(() => {
    if (over) playSound("ending");
    else if (myMove) playSound("turn");
  }, [over, myMove, seat]);
}

export function LiveGame({ session, table, latest }: Props) {
  const game = games[table.game];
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
  const current = state.seq === latest.state.seq && !session.replaced.value;
  const scene: Scene = {
    table: result ? { ...table, result } : table,
    options: table.options,
    setup,
    view: state.view,
    seq: state.seq,
    seat,
    shared,
    due: state.due,
    legal: current && !concealed && connection.value ? state.legal : [],
    events: state.history ? [] : state.events,
    log,
  };
  const blocked = session.guard.blocked.value;
  const myMove = current && state.legal.length > 0;
  useTitleAndSounds(
    scene,
    myMove,
    result ? describeWinners(table, result, session.ownSeats.value) : null,
  );

  function promptReplacement() {
    if (result) return <Ending session={session} scene={scene} result={result} />;
    if (session.replaced.value) return <ReplacedNotice session={session} />;
    if (concealed) return <Handover session={session} scene={scene} deadline={deadline} />;
    return table.paused && !myMove && <p role="status">Paused until a player comes back</p>;
  }

  function cover() {
    session.guard.onLocalPress();
    screen.cover();
  }
  const extraButton = hasCover && (
    <Button label={`Cover ${nameAt(table, seat)}'s cards`} onClick={cover}>
      Cover
    </Button>
  );

  return (
    <div class="game-page">
      <TableHeader session={session} table={table} />
      <main
        ref={element}
        class={classes(
          "game",
          table.game,
          concealed && "concealed",
          blocked === "all" && "blocked",
        )}
        aria-busy={session.acting.value || blocked === "all"}
        onKeyDownCapture={(event) => session.guard.filterKey(event)}
        data-seq={state.seq}
      >
        <PromptContext.Provider value={{ deadline, extraButton, replacement: promptReplacement() }}>
          <game.Play
            scene={scene}
            act={(...actions) => toastOnError(session.act(state, actions), game)}
          />
        </PromptContext.Provider>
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
