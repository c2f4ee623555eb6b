import { useState } from "preact/hooks";
import { LINK_PAGE } from "../browser/router";
import { saveFile } from "../browser/saveFile";
import { request } from "../client/connection";
import { playerName } from "../client/identity";
import { publicAddress } from "../client/publicAddress";
import { useTask } from "../errors/useTask";
import { Button } from "../ui/Button";
import { copy } from "../ui/copy";
import { ConfirmDialog } from "../ui/Dialog";

function download(code: string): void {
  const text = `Parlor recovery code of ${playerName.value}: ${code}\nType it at ${publicAddress(LINK_PAGE)}\n`;
  saveFile("parlor-recovery-code.txt", new Blob([text], { type: "text/plain" }));
}

export function RecoveryCode() {
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState<string | null>(null);
  const run = useTask();
  const make = async () =>
    setCode((await request({ type: "link", lasting: true })).link_code ?? null);

  return (
    <div class="player-section">
      {code === null ? (
        <>
          <p>Browsers can clear their storage. A recovery code then gets you your games back.</p>
          <Button onClick={() => setAsking(true)}>Make a recovery code</Button>
        </>
      ) : (
        <>
          <p>Save it now, because it is not shown again. Whoever has it can play as you.</p>
          <output class="code long" aria-label="Recovery code">
            {code}
          </output>
          <div class="field-row">
            <Button icon="copy" onClick={() => void copy(code)}>
              Copy
            </Button>
            <Button icon="download" onClick={() => download(code)}>
              Save as a file
            </Button>
          </div>
        </>
      )}
      {asking && (
        <ConfirmDialog
          title="Make a recovery code?"
          verb="Make code"
          onClose={() => setAsking(false)}
          onConfirm={() => run(make)}
        >
          It replaces any recovery code that you made before, which then stops working.
        </ConfirmDialog>
      )}
    </div>
  );
}
