// What a game's page says about its people: who is away, and who is playing for whom.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { hasErrorCode } from "../client/socket";
import { toastOnError } from "../errors/toastOnError";
import { useNow } from "../games/common/useNow";
import { t } from "../i18n";
import { storedName } from "../protocol/names";
import { isSlow, nameAt, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { range } from "../util/range";
import { paragraph } from "../util/text";
import { describeWait, isStandInDue } from "./absence";
import { forfeitOf } from "./forfeits";
import { LogLine } from "./Log";
import { ownNames } from "./ownNames";
import { markSeen, unseenMoves, unseenSeatGiven } from "./playedFor";
import { RematchStatus } from "./RematchControls";
import type { SeatView } from "./seatView";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  table: TableInfo;
  seatView: SeatView;
  concealed: boolean;
}

export function TableNotices(props: Props) {
  const { session, table, seatView, concealed } = props;
  if (table.result) {
    return session.endingClosed.value ? <RematchStatus session={session} table={table} /> : null;
  }
  const mine = session.mySeats.value;
  const others = occupants(table).filter(
    ({ seat, bot, resigned, stand_in }) => !bot && !resigned && !stand_in && !mine.includes(seat),
  );
  const standIns = session.replaced.value ? [] : mine.filter((s) => table.seats[s]?.stand_in);
  const playsShownSeat = !concealed && !standIns.some((seat) => seat === seatView.state.seat);
  return (
    <>
      {mine.length === 0 && <Notice session={session} text={describeWatching(session, table)} />}
      {standIns.length > 0 && <StandInNotice {...props} seats={standIns} />}
      {playsShownSeat && mine.length > 0 && <PlayedForNotice {...props} />}
      {playsShownSeat && <SeatGivenNotice {...props} />}
      {!isSlow(table) &&
        others.map((occupant) => (
          <AbsentNotice key={occupant.seat} {...props} occupant={occupant} />
        ))}
    </>
  );
}

function describeWatching(session: TableSession, table: TableInfo): string {
  const own = table.seats[session.ownSeats.value[0] ?? -1];
  if (own) return t(`forfeit.you.${forfeitOf(own)}`);
  const former = table.former_players?.findLast(({ player }) => player === me.value?.player);
  return former
    ? t("watching.seatGiven", { name: nameAt(table, former.seat) })
    : t("watching.started");
}

function Notice(props: { session: TableSession; text: string; children?: ComponentChildren }) {
  const { guard } = props.session;
  // On a narrow screen a notice pushes the board down, perhaps just before a tap.
  useLayoutEffect(() => {
    const onMove = () => {
      const narrow = matchMedia("(max-width: 860px)").matches;
      if (narrow && guard.blocked.peek() === null) guard.onControlsChanged();
    };
    onMove();
    return onMove;
  }, [guard]);
  return (
    <div class="callout">
      <span role="status">{props.text}</span>
      {props.children}
    </div>
  );
}

function StandInNotice(props: Props & { seats: number[] }) {
  const { session, table, seats } = props;
  return (
    <Notice session={session} text={t("standIn.playing", ownNames(session, table, seats))}>
      <Button class="primary small" onClick={() => toastOnError(session.sit())}>
        {t("standIn.takeBack")}
      </Button>
    </Notice>
  );
}

function SeatGivenNotice({ session, seatView }: Props) {
  const note = unseenSeatGiven(seatView);
  if (!note) return null;
  const text = note.former_name
    ? t("seat.givenFrom", { name: storedName(note.former_name) })
    : t("seat.givenFromBot");
  return (
    <Notice session={session} text={text}>
      <Button class="small" onClick={() => markSeen(seatView)}>
        {t("common.ok")}
      </Button>
    </Notice>
  );
}

function PlayedForNotice(props: Props) {
  const { session, table, seatView } = props;
  const [open, setOpen] = useState(false);
  const moves = unseenMoves(seatView);
  const [first] = moves;
  if (!first) return null;
  const own = ownNames(session, table, [first.seat]);
  const text = moves.some(({ by }) => by === "stand_in")
    ? t("playedFor.bot", own)
    : paragraph(t("playedFor.clock", own), isSlow(table) && t("playedFor.warning"));
  function close() {
    setOpen(false);
    markSeen(seatView);
  }
  return (
    <Notice session={session} text={text}>
      <Button class="small" onClick={() => setOpen(true)}>
        {t("playedFor.see")}
      </Button>
      {open && (
        <Dialog title={t("playedFor.title", own)} onClose={close}>
          <div class="played-moves" role="group" aria-label={t("playedFor.moves")} tabindex={0}>
            {moves.flatMap(({ from, to, by }) =>
              range(to - from, from).map((at) => (
                <LogLine key={at} event={seatView.log[at]} table={table} by={by} />
              )),
            )}
          </div>
        </Dialog>
      )}
    </Notice>
  );
}

function AbsentNotice({ session, table, seatView, occupant }: Props & { occupant: SeatInfo }) {
  const now = useNow(1000);
  const { seat, connected } = occupant;
  const mayAsk = table.absent === "wait" ? session.isHost.value : session.mySeats.value.length > 0;
  const [notBefore, setNotBefore] = useState(0);
  const mayCall =
    mayAsk &&
    now >= notBefore &&
    !session.replaced.value &&
    isStandInDue(table, occupant, {
      sinceTableMs: now - session.tableReceivedAt,
      onTurnMs: seatView.state.due.includes(seat) ? now - seatView.waitingSince : null,
    });
  if (table.paused || table.paused_by || (connected && !mayCall)) return null;
  const name = nameAt(table, seat);
  const text = connected
    ? t("absent.silent", { name })
    : t("absent.away", { name, next: describeWait(table) });
  async function call() {
    try {
      await request({ type: "stand_in", table: table.table, seat });
    } catch (error) {
      // The server forgives an outage, which no push tells of.
      const waitMs = hasErrorCode(error, "wrong_status") && error.params.wait_ms;
      if (typeof waitMs === "number") setNotBefore(performance.now() + waitMs);
      throw error;
    }
  }
  return (
    <Notice session={session} text={text}>
      {mayCall && (
        <Button
          class="small"
          icon="bot"
          label={t("absent.callFor", { name })}
          onClick={() => toastOnError(call())}
        >
          {t("absent.call")}
        </Button>
      )}
    </Notice>
  );
}
