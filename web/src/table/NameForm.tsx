import "./name-form.css";
import { useRef, useState } from "preact/hooks";
import { sendHello } from "../client/connection";
import { playerName } from "../client/identity";
import { describeError } from "../errors/describe";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { showToast } from "../ui/toasts";

/** Saves on Enter and on leaving the field, so that a name typed before a click is not lost. */
export function NameForm() {
  const [draft, setDraft] = useState<string | null>(null);
  /** The name that awaits its reply. */
  const saving = useRef<string | null>(null);

  async function rename(name: string) {
    saving.current = name;
    try {
      await sendHello(name);
    } catch (error) {
      showToast(t("name.notChanged", { error: describeError(error) }), "error");
    }
    saving.current = null;
    setDraft((typed) => (typed?.trim() === name ? null : typed));
  }

  function save() {
    const name = draft?.trim();
    if (name === saving.current) return;
    if (name !== undefined && name !== (saving.current ?? playerName.value)) void rename(name);
    else setDraft(null);
  }

  return (
    <label class="name-form">
      <span>{t("name.yours")}</span>
      <input
        value={draft ?? playerName.value}
        dir="auto"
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
