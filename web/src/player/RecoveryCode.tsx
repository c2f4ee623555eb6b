import { useState } from "preact/hooks";
import { LINK_PAGE } from "../browser/router";
import { saveFile } from "../browser/saveFile";
import { request } from "../client/connection";
import { playerName } from "../client/identity";
import { publicAddress } from "../client/publicAddress";
import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { copy } from "../ui/copy";
import { ConfirmDialog } from "../ui/Dialog";

function download(code: string): void {
  const text = t("recovery.file", {
    name: playerName.value,
    code,
    address: publicAddress(LINK_PAGE),
  });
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
          <p>{t("recovery.intro")}</p>
          <Button onClick={() => setAsking(true)}>{t("recovery.make")}</Button>
        </>
      ) : (
        <>
          <p>{t("recovery.save")}</p>
          <output class="code long" aria-label={t("recovery.label")}>
            {code}
          </output>
          <div class="field-row">
            <Button icon="copy" onClick={() => void copy(code)}>
              {t("copy.copy")}
            </Button>
            <Button icon="download" onClick={() => download(code)}>
              {t("recovery.download")}
            </Button>
          </div>
        </>
      )}
      {asking && (
        <ConfirmDialog
          title={t("recovery.confirmTitle")}
          verb={t("recovery.confirm")}
          onClose={() => setAsking(false)}
          onConfirm={() => run(make)}
        >
          {t("recovery.replaces")}
        </ConfirmDialog>
      )}
    </div>
  );
}
