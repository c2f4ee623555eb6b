import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { storedSignal } from "../browser/storage";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { useNow } from "../games/common/useNow";
import { rich, t } from "../i18n";
import { isolate, occupants } from "../protocol/table";
import type { Chat as ChatLine } from "../protocol/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SeatIcon } from "../ui/SeatIcon";
import { playSound } from "../ui/sound";
import { showToast } from "../ui/toasts";
import { BanDialog } from "./BanDialog";
import { describeChatTime } from "./chatTime";
import { hasHostTools, mayBan } from "./hostRights";
import { ScrollingLog } from "./ScrollingLog";
import type { TableSession } from "./session";

const PREVIEW_LENGTH = 60;

/** Players whose chat is hidden, at every table. */
const muted = storedSignal<string[]>("muted", []);

const announced = new WeakSet<ChatLine>();

function toggleMute(player: string): void {
  const others = muted.value.filter((one) => one !== player);
  muted.value = others.length < muted.value.length ? others : [...others, player];
}

/** The start of a line, short enough for a toast to leave the board in view. */
function preview({ from, text }: ChatLine): string {
  const characters = Array.from(text);
  const start = characters.slice(0, PREVIEW_LENGTH).join("");
  return `${isolate(from)}: ${isolate(start)}${characters.length > PREVIEW_LENGTH ? "…" : ""}`;
}

export function Chat({ session }: { session: TableSession }) {
  const draft = session.chatDraft;
  const input = useRef<HTMLInputElement>(null);
  const element = useRef<HTMLElement>(null);
  const lines = session.chat.value.filter(({ player }) => !muted.value.includes(player));
  const mutedSpeakers = new Map(
    session.chat.value.filter((line) => !lines.includes(line)).map((l) => [l.player, l.from]),
  );
  const table = session.table.value;
  const [banning, setBanning] = useState<ChatLine | null>(null);
  const canBan = ({ player }: ChatLine) =>
    !!table && hasHostTools(table, me.value?.player) && mayBan(table, player);
  const seatOf = ({ player }: ChatLine) => {
    const seats = table ? occupants(table).filter((one) => one.player === player) : [];
    // Any of the people who share a screen may have written the line.
    return seats.length === 1 ? seats[0]?.seat : undefined;
  };
  // A line gets its time as it grows old.
  useNow(60_000);
  const newest = session.chat.value.at(-1);
  const incoming = newest && !newest.earlier && newest.player !== me.value?.player ? newest : null;

  useEffect(() => {
    // A ban drops lines, which can make an old one the newest again.
    if (!incoming || announced.has(incoming) || muted.peek().includes(incoming.player)) return;
    announced.add(incoming);
    playSound("chat");
    // On a phone the chat lies below the board.
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight) showToast(preview(incoming));
  }, [incoming]);

  // The start of the game replaces the waiting room's chat, perhaps in the middle of a word.
  useLayoutEffect(() => {
    const field = input.current;
    if (session.chatHadFocus && draft.peek()) field?.focus({ preventScroll: true });
    return () => void (session.chatHadFocus = document.activeElement === field);
  }, [session, draft]);

  async function send(text: string) {
    draft.value = "";
    try {
      await request({ type: "chat", table: session.id, text });
    } catch (error) {
      draft.value ||= text;
      throw error;
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    if (draft.value.trim()) toastOnError(send(draft.value));
  }

  return (
    <section ref={element} class="panel chat">
      <h2>{t("chat.title")}</h2>
      <ScrollingLog label={t("chat.title")}>
        {session.chat.value.length === 0 && <p class="muted">{t("chat.empty")}</p>}
        {lines.map((line, index) => (
          <Line
            key={index}
            line={line}
            time={line.at ? describeChatTime(line.at, Date.now()) : null}
            seat={seatOf(line)}
            onBan={canBan(line) && (() => setBanning(line))}
          />
        ))}
        {[...mutedSpeakers].map(([player, name]) => (
          <Button key={player} class="quiet small" icon="silent" onClick={() => toggleMute(player)}>
            {rich("chat.unmute", { name: <bdi>{name}</bdi> })}
          </Button>
        ))}
      </ScrollingLog>
      <form onSubmit={submit}>
        <input
          ref={input}
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={500}
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button class="button icon-only" aria-label={t("chat.send")}>
          <Icon name="send" />
        </button>
      </form>
      {banning && table && (
        <BanDialog
          session={session}
          table={table}
          person={{ player: banning.player, name: banning.from }}
          onClose={() => setBanning(null)}
        />
      )}
    </section>
  );
}

interface LineProps {
  line: ChatLine;
  time: string | null;
  seat?: number;
  onBan: (() => void) | false;
}

function Line({ line, time, seat, onBan }: LineProps) {
  const { from, player, text, at } = line;

  return (
    <p class="chat-line">
      <span>
        {seat !== undefined && <SeatIcon seat={seat} />}
        <bdi class="speaker">{from}</bdi> <bdi>{text}</bdi>
        {at && time && <time dateTime={new Date(at).toISOString()}> {time}</time>}
      </span>
      {onBan && (
        <Button
          class="quiet"
          icon="ban"
          label={t("ban.name", { name: isolate(from) })}
          onClick={onBan}
        />
      )}
      {player !== me.value?.player && (
        <Button
          class="quiet"
          icon="silent"
          label={t("chat.mute", { name: isolate(from) })}
          onClick={() => toggleMute(player)}
        />
      )}
    </p>
  );
}
