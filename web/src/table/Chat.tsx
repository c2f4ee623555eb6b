import { useEffect, useRef, useState } from "preact/hooks";
import { me, request } from "../client/client";
import { stored } from "../client/stored";
import type { Chat as ChatLine } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { playSound } from "../ui/sound";
import { attempt, notify } from "../ui/toasts";
import { Feed } from "./Feed";
import type { TableSession } from "./session";

/** Players whose chat is hidden, at every table. */
const muted = stored<string[]>("muted", []);

function toggleMute(player: string): void {
  const others = muted.value.filter((one) => one !== player);
  muted.value = others.length < muted.value.length ? others : [...others, player];
}

export function Chat({ session }: { session: TableSession }) {
  const [draft, setDraft] = useState("");
  const element = useRef<HTMLElement>(null);
  const lines = session.chat.value.filter(({ player }) => !muted.value.includes(player));
  const silenced = new Map(
    session.chat.value.filter((line) => !lines.includes(line)).map((l) => [l.player, l.from]),
  );
  const newest = session.chat.value.at(-1);
  const news = newest && !newest.earlier && newest.player !== me.value?.player ? newest : null;

  useEffect(() => {
    if (!news || muted.peek().includes(news.player)) return;
    playSound("chat");
    // On a phone the chat lies below the board.
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight) notify(`${news.from}: ${news.text}`);
  }, [news]);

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
    if (draft.trim()) attempt(send(draft));
  }

  return (
    <section ref={element} class="panel chat">
      <h2>Chat</h2>
      <Feed label="Chat">
        {session.chat.value.length === 0 && <p class="muted">Say hello to the table.</p>}
        {lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
        {[...silenced].map(([player, name]) => (
          <Button key={player} class="quiet small" icon="silent" onClick={() => toggleMute(player)}>
            Unmute <bdi>{name}</bdi>
          </Button>
        ))}
      </Feed>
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
