import { useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { me, publicAddress, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { useTask } from "../errors/useTask";
import { games } from "../games";
import { occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/copy";
import { Dialog } from "../ui/Dialog";
import { SeatIcon } from "../ui/SeatIcon";
import { useTitle } from "../ui/useTitle";
import { botLevel, BotLevelSelect } from "./BotLevel";
import { Chat } from "./Chat";
import { NameForm } from "./NameForm";
import { SeatTags } from "./Players";
import { ReplacedNotice } from "./ReplacedNotice";
import type { TableSession } from "./session";
import { describeSettings } from "./settings";

interface Props {
  session: TableSession;
  table: TableInfo;
}

export function WaitingRoom({ session, table }: Props) {
  const game = games[table.game];
  const seated = occupants(table).length;
  useTitle(`${seated} of ${table.seats.length} seated · ${game.title}`);

  async function renameSeat(name: string) {
    const [seat] = session.mySeats.value;
    if (seat !== undefined) await session.sit(seat, name);
  }

  async function leave() {
    await request({ type: "leave", table: table.table });
    navigate("/");
  }

  return (
    <main class="page waiting-room">
      <section class="panel" aria-label="Seats">
        <div class="cover">
          <game.Cover />
        </div>
        <div class="panel-body">
          <div class="waiting-title">
            <h2>{seated < table.seats.length ? "Waiting for players" : "Everyone is here"}</h2>
            {describeSettings(table).map((text) => (
              <span key={text} class="tag">
                {text}
              </span>
            ))}
          </div>
          <ReplacedNotice session={session} />
          <ul class="seat-list">
            {table.seats.map((occupant, seat) =>
              occupant ? (
                <TakenSeat key={seat} session={session} table={table} occupant={occupant} />
              ) : (
                <FreeSeat key={seat} session={session} seat={seat} />
              ),
            )}
          </ul>
          <div class="waiting-actions">
            <Button onClick={() => toastOnError(leave())}>Leave</Button>
            {session.isHost.value || table.anyone_starts ? (
              <Button
                class="primary large"
                icon="play"
                whyNot={seated < 2 && "A game needs two players. Invite a friend or add a bot."}
                onClick={() => toastOnError(request({ type: "start", table: table.table }))}
              >
                Start game
              </Button>
            ) : (
              <p role="status">The host will start the game.</p>
            )}
          </div>
        </div>
      </section>
      <div class="waiting-side">
        <NameForm onRenamed={renameSeat} />
        <Invitation id={table.table} />
        <Chat session={session} />
      </div>
    </main>
  );
}

function TakenSeat({ session, table, occupant }: Props & { occupant: SeatInfo }) {
  const { seat, name } = occupant;
  const mine = session.mySeats.value.includes(seat);
  const remove = () => toastOnError(request({ type: "remove", table: table.table, seat }));
  return (
    <li>
      <SeatIcon seat={seat} />
      <div class="seat-text">
        <bdi>{name}</bdi>
        <SeatTags occupant={occupant} mine={mine} />
        {occupant.player && occupant.player === table.host && <span class="tag">Host</span>}
      </div>
      {mine && (
        <Button class="quiet small" onClick={() => toastOnError(session.standUp(seat))}>
          Stand up
        </Button>
      )}
      {!mine && session.isHost.value && (
        <Button class="quiet" icon="close" label={`Remove ${name}`} onClick={remove} />
      )}
    </li>
  );
}

function FreeSeat({ session, seat }: { session: TableSession; seat: number }) {
  const [askingName, setAskingName] = useState(false);
  const unseated = session.mySeats.value.length === 0;
  const run = useTask();
  const addBot = () =>
    run(() => request({ type: "add_bot", table: session.id, seat, level: botLevel.value }));
  return (
    <li class="free">
      <SeatIcon seat={seat} />
      <div class="seat-text">Free seat</div>
      <div class="seat-actions">
        {unseated && (
          <Button class="small primary" onClick={() => toastOnError(session.sit(seat))}>
            Sit here
          </Button>
        )}
        {session.isHost.value && !unseated && (
          <Button class="small" icon="people" onClick={() => setAskingName(true)}>
            Pass and play
          </Button>
        )}
        {session.isHost.value && (
          <div class="button-group">
            <Button class="small" icon="bot" onClick={addBot}>
              Add bot
            </Button>
            <BotLevelSelect />
          </div>
        )}
      </div>
      {askingName && (
        <PassAndPlayDialog session={session} seat={seat} onClose={() => setAskingName(false)} />
      )}
    </li>
  );
}

function PassAndPlayDialog(props: { session: TableSession; seat: number; onClose: () => void }) {
  const { session, seat, onClose } = props;
  const [name, setName] = useState("");
  const fallback = `Player ${seat + 1}`;
  function submit(event: Event) {
    event.preventDefault();
    toastOnError(session.sit(seat, name.trim() || fallback));
  }
  return (
    <Dialog title="Pass and play" onClose={onClose}>
      <p>Seat someone who shares this screen with you.</p>
      <form class="copy-field" onSubmit={submit}>
        <input
          aria-label="Their name"
          placeholder={fallback}
          maxLength={32}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button primary">Add player</button>
      </form>
    </Dialog>
  );
}

function Invitation({ id }: { id: string }) {
  const link = publicAddress(`/t/${id}`);
  const hostname = new URL(link, location.href).hostname.replace(/^\[|\]$/g, "");
  return (
    <section class="panel panel-body" aria-label="Invitation">
      <h2>Invite friends</h2>
      <p>Whoever opens this link gets a seat.</p>
      <CopyField label="Invitation link" text={link} />
      <p>
        In a terminal, run this, give a name and type <code>join {id}</code>.
      </p>
      <CopyField label="Telnet command" text={`telnet ${hostname} ${me.value?.tcp_port ?? ""}`} />
    </section>
  );
}
