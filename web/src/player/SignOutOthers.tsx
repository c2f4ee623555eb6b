import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { showToast } from "../ui/toasts";

export function SignOutOthers({ onDone }: { onDone: () => void }) {
  const [asking, setAsking] = useState(false);
  const run = useTask();

  async function signOut() {
    await request({ type: "sign_out_others" });
    showToast("Your other devices are signed out.");
    onDone();
  }

  return (
    <div class="player-section">
      <p>Lost a phone, or played on somebody else’s computer?</p>
      <Button onClick={() => setAsking(true)}>Sign other devices out</Button>
      {asking && (
        <ConfirmDialog
          title="Sign other devices out?"
          verb="Sign them out"
          onClose={() => setAsking(false)}
          onConfirm={() => run(signOut)}
        >
          Only this browser stays signed in, and your games go on. Your recovery code still works,
          so make a new one if somebody else may have it.
        </ConfirmDialog>
      )}
    </div>
  );
}
