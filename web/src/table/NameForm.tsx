import "./name-form.css";
import { useState } from "preact/hooks";
import { playerName, sendHello } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { Icon } from "../ui/Icon";

/** Saves on Enter and on leaving the field, so that a name typed before a click is not lost. */
export function NameForm({ onRenamed }: { onRenamed?: (name: string) => Promise<void> }) {
  const [draft, setDraft] = useState<string | null>(null);

  async function rename(name: string) {
    await sendHello(name);
    setDraft(null);
    await onRenamed?.(name);
  }

  function save() {
    const name = draft?.trim();
    if (name && name !== playerName.value) toastOnError(rename(name));
    else setDraft(null);
  }

  return (
    <label class="name-form">
      <span>Your name</span>
      <input
        value={draft ?? playerName.value}
        maxLength={32}
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && save()}
        onBlur={save}
      />
      <Icon name="pencil" />
    </label>
  );
}
