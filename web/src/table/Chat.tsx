import { useEffect, useRef, useState } from "preact/hooks";
import { storedSignal } from "../browser/storage";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import type { Chat as ChatLine } from "../protocol/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { playSound } from "../ui/sound";
import { showToast } from "../ui/toasts";
import { ScrollingLog } from "./ScrollingLog";
import type { TableSession } from "./session";

/** Players whose chat is hidden, at every table. */
const muted = storedSignal<string[]>("muted", []);

function toggleMute(player: string): void {
  const others = muted.value.filter((one) => one !== player);
  muted.value = others.length < muted.value.length ? others : [...others, player];
}

export function Chat({ session }: { session: TableSession }) {
  const [draft, setDraft] = useState("");
  const element = useRef<HTMLElement>(null);
  const lines = session.chat.value.filter(({ player }) => !muted.value.includes(player));
  const mutedSpeakers = new Map(
    session.chat.value.filter((line) => !lines.includes(line)).map((l) => [l.player, l.from]),
  );
  const newest = session.chat.value.at(-1);
  const incoming = newest && !newest.earlier && newest.player !== me.value?.player ? newest : null;

  useEffect(() => {
    if (!incoming || muted.peek().includes(incoming.player)) return;
    playSound("chat");
    // On a phone the chat lies below the board.
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight) showToast(`${incoming.from}: ${incoming.text}`);
  }, [incoming]);

  async function send(text: string) {
    setDraft("");
    try {
      await request({ type: "chat", table: session.id, text });
    } catch (error) {
      setDraft((typedSince) => typedSince || text);
      throw error;
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim()) toastOnError(send(draft));
  }

  return (
    <section ref={element} class="panel chat">
      <h2>Chat</h2>
      <ScrollingLog label="Chat">
        {session.chat.value.length === 0 && <p class="muted">Say hello to the table.</p>}
        {lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
        {[...mutedSpeakers].map(([player, name]) => (
          <Button key={player} class="quiet small" icon="silent" onClick={() => toggleMute(player)}>
            Unmute <bdi>{name}</bdi>
          </Button>
        ))}
      </ScrollingLog>
      <form onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Message"
          maxLength={500}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button class="button icon-only" aria-label="Send">
          <Icon name="send" />
        </button>
      </form>
    </section>
  );
}

function Line({ line: { from, player, text } }: { line: ChatLine }) {
  return (
    <p class="chat-line">
      <span>
        <bdi class="speaker">{from}</bdi> <bdi>{text}</bdi>
      </span>
      {player !== me.value?.player && (
        <Button
          class="quiet"
          icon="silent"
          label={`Mute ${from}`}
          onClick={() => toggleMute(player)}
        />
      )}
    </p>
  );
}
