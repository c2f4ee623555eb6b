import { useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { me, request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { games } from "../games";
import { isolate, nameAt, occupants } from "../protocol/table";
import type { AvailableBot, SeatInfo, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatIcon } from "../ui/SeatIcon";
import { useTitle } from "../ui/useTitle";
import { joinWithAnd } from "../util/text";
import { describeAbsence } from "./absence";
import { AddBot, useAvailableBots } from "./AddBot";
import { Chat } from "./Chat";
import { mayConfigure } from "./hostRights";
import { Invitation } from "./Invitation";
import { NameForm } from "./NameForm";
import { SeatTags } from "./Players";
import { ReplacedNotice } from "./ReplacedNotice";
import type { TableSession } from "./session";
import { describeAllSettings } from "./settings";
import { SettingsDialog } from "./SettingsDialog";

interface Props {
  session: TableSession;
  table: TableInfo;
}

/** The seats of a rematch whose players have not accepted yet. */
function keptSeats(table: TableInfo): SeatInfo[] {
  return occupants(table).filter(({ kept }) => kept);
}

export function WaitingRoom({ session, table }: Props) {
  const game = games[table.game];
  const kept = keptSeats(table);
  const seated = occupants(table).length - kept.length;
  const run = useTask();
  const [configuring, setConfiguring] = useState(false);
  const hasSettings = mayConfigure(table, me.value?.player);
  const programs = useAvailableBots(session.isHost.value ? table.game : null).filter(
    ({ player }) => !occupants(table).some((seat) => seat.player === player),
  );
  useTitle(`${seated} of ${table.seats.length} seated · ${game.title}`);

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
            {describeAllSettings(table).map((text) => (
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
                <FreeSeat key={seat} session={session} seat={seat} programs={programs} />
              ),
            )}
          </ul>
          <p class="muted">{describeAbsence(table)}</p>
          <div class="waiting-actions">
            <Button onClick={() => run(leave)}>Leave</Button>
            {hasSettings && (
              <Button class="change-settings" onClick={() => setConfiguring(true)}>
                Settings
              </Button>
            )}
            <Start session={session} table={table} />
          </div>
          {configuring && hasSettings && (
            <SettingsDialog table={table} onClose={() => setConfiguring(false)} />
          )}
          {session.isHost.value && table.owner && table.owner !== table.host && (
            <p class="muted">
              You host until the table’s owner is back. Only they can change the settings.
            </p>
          )}
        </div>
      </section>
      <div class="waiting-side">
        <NameForm />
        <Invitation path={`/t/${table.table}`} command={`join ${table.table}`}>
          {describeInvitation(table)}
        </Invitation>
        <Chat session={session} />
      </div>
    </main>
  );
}

/** The button that starts the game, or what it is waiting for. */
function Start({ session, table }: Props) {
  const run = useTask();
  const missing = keptSeats(table).map(({ seat }) => nameAt(table, seat));
  if (missing.length > 0) {
    return (
      <p role="status">
        The game starts when {joinWithAnd(missing)} {missing.length > 1 ? "have" : "has"} accepted
        the rematch.
      </p>
    );
  }
  if (!session.isHost.value && !table.anyone_starts) {
    return <p role="status">The host will start the game.</p>;
  }
  const tooFew = occupants(table).length < 2;
  return (
    <Button
      class="primary large"
      icon="play"
      whyNot={tooFew && "A game needs two players. Invite a friend or add a bot."}
      onClick={() => run(() => request({ type: "start", table: table.table }))}
    >
      Start game
    </Button>
  );
}

function TakenSeat({ session, table, occupant }: Props & { occupant: SeatInfo }) {
  const { seat, name, player, kept } = occupant;
  const run = useTask();
  const mine = !!player && player === me.value?.player;
  const isOwner = !!player && player === table.owner;
  const remove = () => run(() => request({ type: "remove", table: table.table, seat }));
  return (
    <li>
      <SeatIcon seat={seat} />
      <div class="seat-text">
        <bdi>{name}</bdi>
        {kept ? (
          <span class="tag gold">Seat kept</span>
        ) : (
          <SeatTags table={table} occupant={occupant} mine={mine} />
        )}
        {isOwner && <span class="tag">Owner</span>}
        {player && player === table.host && <span class="tag">Host</span>}
      </div>
      {mine && kept && (
        <Button class="primary small" onClick={() => run(() => session.sit())}>
          Accept rematch
        </Button>
      )}
      {mine && keptSeats(table).length === 0 && (
        <Button class="quiet small" onClick={() => run(() => session.standUp(seat))}>
          Stand up
        </Button>
      )}
      {!mine && !isOwner && session.isHost.value && (
        <Button class="quiet" icon="close" label={`Remove ${isolate(name)}`} onClick={remove} />
      )}
    </li>
  );
}

function FreeSeat(props: { session: TableSession; seat: number; programs: AvailableBot[] }) {
  const { session, seat, programs } = props;
  const [askingName, setAskingName] = useState(false);
  const unseated = session.mySeats.value.length === 0;
  const run = useTask();
  return (
    <li class="free">
      <SeatIcon seat={seat} />
      <div class="seat-text">Free seat</div>
      <div class="seat-actions">
        {unseated && (
          <Button class="small primary" onClick={() => run(() => session.sit(seat))}>
            Sit here
          </Button>
        )}
        {session.isHost.value && !unseated && (
          <Button class="small" icon="people" onClick={() => setAskingName(true)}>
            Pass and play
          </Button>
        )}
        {session.isHost.value && (
          <AddBot
            programs={programs}
            onAdd={(bot) => request({ type: "add_bot", table: session.id, seat, ...bot })}
          />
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
  const run = useTask();
  const fallback = `Player ${seat + 1}`;
  function submit(event: Event) {
    event.preventDefault();
    run(() => session.sit(seat, name.trim() || fallback));
  }
  return (
    <Dialog title="Pass and play" onClose={onClose}>
      <p>Seat someone who shares this screen with you.</p>
      <form class="copy-field" onSubmit={submit}>
        <input
          aria-label="Their name"
          dir="auto"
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

function describeInvitation({ locked, seats }: TableInfo): string {
  if (locked) return "The table is locked, so this link lets no newcomer in.";
  return `Whoever opens this link ${seats.includes(null) ? "gets a seat" : "can watch"}.`;
}
