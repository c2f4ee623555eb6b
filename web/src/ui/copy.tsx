import { t } from "../i18n";
import { Button } from "./Button";
import { showToast } from "./toasts";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast(t("copy.done"));
  } catch {
    showToast(copyBySelection(text) ? t("copy.done") : t("copy.byHand", { text }));
  }
}

/** Plain http on a home network has no clipboard API. */
function copyBySelection(text: string): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  field.className = "visually-hidden";
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works without https
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

export function CopyField({ label, text }: { label: string; text: string }) {
  return (
    <div class="copy-field">
      <input readOnly aria-label={label} value={text} onFocus={(e) => e.currentTarget.select()} />
      <Button icon="copy" label={t("copy.button", { label })} onClick={() => void copy(text)} />
    </div>
  );
}
