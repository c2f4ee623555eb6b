import { useState } from "preact/hooks";
import { greet, playerName } from "../client/client";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";

/** Saves on Enter and on leaving the field, so that a name typed before a click is not lost. */
export function NameForm({ onRenamed }: { onRenamed?: (name: string) => Promise<void> }) {
  const [draft, setDraft] = useState<string | null>(null);

  async function rename(name: string) {
    await greet(name);
    setDraft(null);
    await onRenamed?.(name);
  }

  function save() {
    const name = draft?.trim();
    if (name && name !== playerName.value) attempt(rename(name));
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
