import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { games } from "../games";
import type { Scene } from "../games/common/game";
import { PromptContext } from "../games/common/Prompt";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { SeatIcon } from "../ui/SeatIcon";
import { playSound } from "../ui/sound";
import { useTitle } from "../ui/useTitle";
import { joinWithAnd } from "../util/text";
import { Chat } from "./Chat";
import { Ending } from "./Ending";
import { Log } from "./Log";
import { Players } from "./Players";
import { ReplacedNotice } from "./ReplacedNotice";
import { describeWinners } from "./result";
import type { SeatView, TableSession } from "./session";
import { TableHeader } from "./TableHeader";
import { useKeyboardFocus } from "./useKeyboardFocus";

interface Props {
  session: TableSession;
  table: TableInfo;
  latest: SeatView;
}

/** Which seat a shared screen shows: first one that may answer out of turn, then one that is due. */
function useShownSeatView(session: TableSession, latest: SeatView): SeatView {
  const previous = useRef(latest.state.seat);
  const { to_act, due } = latest.state;
  const asked = to_act.filter((seat) => !due.includes(seat));
  const held = session.seatViews.value.filter(({ state }) =>
    session.mySeats.value.some((seat) => seat === state.seat),
  );
  const shown = [...asked, ...due, previous.current]
    .map((seat) => held.find(({ state }) => state.seat === seat))
    .find((seatView) => seatView !== undefined);
  previous.current = (shown ?? latest).state.seat;
  return shown ?? latest;
}

function useTitleAndSounds(scene: Scene, myMove: boolean, ending: string | null): void {
  const { table, seat, seq } = scene;
  const waitingFor = `Waiting for ${joinWithAnd(scene.due.map((due) => nameAt(table, due)))}`;
  useTitle(`${ending ?? (myMove ? "● Your turn" : waitingFor)} · ${games[table.game].title}`);
  const over = ending !== null;
  useEffect(() => playSound("move"), [seq]);
  useEffect(() => {
    if (over) playSound("ending");
    else if (myMove) playSound("turn");
  }, [over, myMove, seat]);
}

export function LiveGame({ session, table, latest }: Props) {
  const game = games[table.game];
  const { state, setup, log } = useShownSeatView(session, latest);
  const { result } = latest.state;
  const seat = state.seat ?? null;
  const element = useRef<HTMLElement>(null);
  useKeyboardFocus(element);

  const [revealedTo, setRevealedTo] = useState<number | null>(null);
  const shared = session.mySeats.value.length > 1;
  const concealed = shared && !result && game.hasSecrets && seat !== revealedTo;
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
    result ? describeWinners(table, result, session.mySeats.value) : null,
  );

  function promptReplacement() {
    if (result) return <Ending session={session} scene={scene} result={result} />;
    if (session.replaced.value) return <ReplacedNotice session={session} />;
    if (concealed && seat !== null) {
      return <PassScreenNotice table={table} seat={seat} onReady={() => setRevealedTo(seat)} />;
    }
    return table.paused && !myMove && <p role="status">Paused until a player comes back</p>;
  }

  return (
    <div class="game-page">
      <TableHeader session={session} table={table} seat={seat} />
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
        <PromptContext.Provider
          value={{ deadline: latest.deadline, replacement: promptReplacement() }}
        >
          <game.Play
            scene={scene}
            act={(...actions) => toastOnError(session.act(state, actions), game)}
          />
        </PromptContext.Provider>
        <div class="sidebar">
          <Players scene={scene} />
          <Log scene={scene} />
          <Chat session={session} />
        </div>
      </main>
      {blocked && blocked !== "all" && (
        <div class="click-blocker" style={{ left: `${blocked.x}px`, top: `${blocked.y}px` }} />
      )}
    </div>
  );
}

function PassScreenNotice({
  table,
  seat,
  onReady,
}: {
  table: TableInfo;
  seat: number;
  onReady: () => void;
}) {
  return (
    <>
      <SeatIcon seat={seat} />
      <p role="status">Pass the screen to {nameAt(table, seat)}</p>
      <Button class="primary" icon="eye" next onClick={onReady}>
        Show my cards
      </Button>
    </>
  );
}
