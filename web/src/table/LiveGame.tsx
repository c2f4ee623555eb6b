import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "../client/client";
import type { Scene } from "../games/game";
import { games } from "../games/registry";
import { nameAt, type TableInfo } from "../protocol";
import { Button } from "../ui/Button";
import { Emblem } from "../ui/Emblem";
import { playSound } from "../ui/sound";
import { attempt } from "../ui/toasts";
import { useTitle } from "../ui/useTitle";
import { classes, listOf } from "../ui/words";
import { Chat } from "./Chat";
import { Ending, headline } from "./Ending";
import { Log } from "./Log";
import { Players } from "./Players";
import { PromptContext } from "./Prompt";
import { ReplacedNotice } from "./ReplacedNotice";
import type { TableSession, Viewpoint } from "./session";
import { TableHeader } from "./TableHeader";
import { useKeyboardFocus } from "./useKeyboardFocus";

interface Props {
  session: TableSession;
  table: TableInfo;
  latest: Viewpoint;
}

/** Of several seats on one screen, an offer's addressees answer first, and then whoever is due. */
function useShownViewpoint(session: TableSession, latest: Viewpoint): Viewpoint {
  const previous = useRef(latest.state.seat);
  const { to_act, due } = latest.state;
  const asked = to_act.filter((seat) => !due.includes(seat));
  const held = session.viewpoints.value.filter(({ state }) =>
    session.mySeats.value.some((seat) => seat === state.seat),
  );
  const shown = [...asked, ...due, previous.current]
    .map((seat) => held.find(({ state }) => state.seat === seat))
    .find((viewpoint) => viewpoint !== undefined);
  previous.current = (shown ?? latest).state.seat;
  return shown ?? latest;
}

function useAlerts(scene: Scene, myMove: boolean, ending: string | null): void {
  const { table, seat, seq } = scene;
  const waitingFor = `Waiting for ${listOf(scene.due.map((due) => nameAt(table, due)))}`;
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
  const { state, setup, log } = useShownViewpoint(session, latest);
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
    due: state.due,
    legal: current && !concealed && connection.value ? state.legal : [],
    events: state.history ? [] : state.events,
    log,
  };
  const myMove = current && state.legal.length > 0;
  useAlerts(scene, myMove, result ? headline(table, result, session.mySeats.value) : null);

  function inPlaceOfPrompt() {
    if (result) return <Ending session={session} scene={scene} result={result} />;
    if (session.replaced.value) return <ReplacedNotice session={session} />;
    if (concealed && seat !== null) {
      return <Handover table={table} seat={seat} onReady={() => setRevealedTo(seat)} />;
    }
    return table.paused && !myMove && <p role="status">Paused until a player comes back</p>;
  }

  return (
    <div class="screen">
      <TableHeader session={session} table={table} seat={seat} />
      <main
        ref={element}
        class={classes("game", table.game, concealed && "concealed")}
        aria-busy={session.acting.value}
        data-seq={state.seq}
      >
        <PromptContext.Provider value={{ deadline: latest.deadline, instead: inPlaceOfPrompt() }}>
          <game.Play scene={scene} act={(...actions) => attempt(session.act(state, actions))} />
        </PromptContext.Provider>
        <div class="side">
          <Players scene={scene} />
          <Log scene={scene} />
          <Chat session={session} />
        </div>
      </main>
    </div>
  );
}

function Handover({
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
      <Emblem seat={seat} />
      <p role="status">Pass the screen to {nameAt(table, seat)}</p>
      <Button class="primary" icon="eye" next onClick={onReady}>
        Show my cards
      </Button>
    </>
  );
}
