import { useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { me, request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { gameOf } from "../games";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isolate, nameAt, occupants } from "../protocol/table";
import type { AvailableBot, SeatInfo, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatIcon } from "../ui/SeatIcon";
import { useTitle } from "../ui/useTitle";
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
  const game = gameOf(table.game);
  const kept = keptSeats(table);
  const seated = occupants(table).length - kept.length;
  const run = useTask();
  const [configuring, setConfiguring] = useState(false);
  const hasSettings = mayConfigure(table, me.value?.player);
  const programs = useAvailableBots(session.isHost.value ? table.game : null).filter(
    ({ player }) => !occupants(table).some((seat) => seat.player === player),
  );
  useTitle(`${t("waiting.seated", { seated, seats: table.seats.length })} · ${game.title}`);

  async function leave() {
    await request({ type: "leave", table: table.table });
    navigate("/");
  }

  return (
    <main class="page waiting-room">
      <section class="panel" aria-label={t("settings.seats")}>
        <div class="cover">
          <game.Cover />
        </div>
        <div class="panel-body">
          <div class="waiting-title">
            <h2>{seated < table.seats.length ? t("waiting.title") : t("waiting.full")}</h2>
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
            <Button onClick={() => run(leave)}>{t("waiting.leave")}</Button>
            {hasSettings && (
              <Button class="change-settings" onClick={() => setConfiguring(true)}>
                {t("waiting.settings")}
              </Button>
            )}
            <Start session={session} table={table} />
          </div>
          {configuring && hasSettings && (
            <SettingsDialog table={table} onClose={() => setConfiguring(false)} />
          )}
          {session.isHost.value && table.owner && table.owner !== table.host && (
            <p class="muted">{t("waiting.standInHost")}</p>
          )}
        </div>
      </section>
      <div class="waiting-side">
        <NameForm />
        <Invitation
          path={`/t/${table.table}`}
          command={t("invite.telnetJoin", { id: table.table })}
        >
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
    return <p role="status">{t("waiting.rematch", { names: missing, count: missing.length })}</p>;
  }
  if (!session.isHost.value && !table.anyone_starts) {
    return <p role="status">{t("waiting.hostStarts")}</p>;
  }
  const tooFew = occupants(table).length < 2;
  return (
    <Button
      class="primary large"
      icon="play"
      whyNot={tooFew && t("waiting.tooFew")}
      onClick={() => run(() => request({ type: "start", table: table.table }))}
    >
      {t("waiting.start")}
    </Button>
  );
}

function TakenSeat({ session, table, occupant }: Props & { occupant: SeatInfo }) {
  const { seat, player, kept } = occupant;
  const name = nameOf(occupant);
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
          <span class="tag gold">{t("tag.kept")}</span>
        ) : (
          <SeatTags table={table} occupant={occupant} mine={mine} />
        )}
        {isOwner && <span class="tag">{t("tag.owner")}</span>}
        {player && player === table.host && <span class="tag">{t("tag.host")}</span>}
      </div>
      {mine && kept && (
        <Button class="primary small" onClick={() => run(() => session.sit())}>
          {t("rematch.accept")}
        </Button>
      )}
      {mine && keptSeats(table).length === 0 && (
        <Button class="quiet small" onClick={() => run(() => session.standUp(seat))}>
          {t("waiting.standUp")}
        </Button>
      )}
      {!mine && !isOwner && session.isHost.value && (
        <Button
          class="quiet"
          icon="close"
          label={t("host.removeName", { name: isolate(name) })}
          onClick={remove}
        />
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
      <div class="seat-text">{t("waiting.freeSeat")}</div>
      <div class="seat-actions">
        {unseated && (
          <Button class="small primary" onClick={() => run(() => session.sit(seat))}>
            {t("waiting.sit")}
          </Button>
        )}
        {session.isHost.value && !unseated && (
          <Button class="small" icon="people" onClick={() => setAskingName(true)}>
            {t("passAndPlay.title")}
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
  const fallback = t("passAndPlay.fallback", { number: seat + 1 });
  function submit(event: Event) {
    event.preventDefault();
    run(() => session.sit(seat, name.trim() || fallback));
  }
  return (
    <Dialog title={t("passAndPlay.title")} onClose={onClose}>
      <p>{t("passAndPlay.help")}</p>
      <form class="copy-field" onSubmit={submit}>
        <input
          aria-label={t("passAndPlay.name")}
          dir="auto"
          placeholder={fallback}
          maxLength={32}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button primary">{t("passAndPlay.add")}</button>
      </form>
    </Dialog>
  );
}

function describeInvitation({ locked, seats }: TableInfo): string {
  if (locked) return t("invite.locked");
  return t(seats.includes(null) ? "invite.getsSeat" : "invite.canWatch");
}
