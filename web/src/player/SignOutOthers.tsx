import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { showToast } from "../ui/toasts";

export function SignOutOthers({ onDone }: { onDone: () => void }) {
  const [asking, setAsking] = useState(false);
  const run = useTask();

  async function signOut() {
    await request({ type: "sign_out_others" });
    showToast(t("signOut.done"));
    onDone();
  }

  return (
    <div class="player-section">
      <p>{t("signOut.intro")}</p>
      <Button onClick={() => setAsking(true)}>{t("signOut.button")}</Button>
      {asking && (
        <ConfirmDialog
          title={t("signOut.title")}
          verb={t("signOut.confirm")}
          onClose={() => setAsking(false)}
          onConfirm={() => run(signOut)}
        >
          {t("signOut.help")}
        </ConfirmDialog>
      )}
    </div>
  );
}
