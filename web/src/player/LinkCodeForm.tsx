import { useEffect, useState } from "preact/hooks";
import { playerName } from "../client/identity";
import { hasGames, playerFromSpentCode, signInWithCode } from "../client/signIn";
import { hasErrorCode } from "../client/socket";
import { rich, t } from "../i18n";
import { PageError } from "../i18n/PageError";
import { isolate } from "../protocol/table";
import type { Welcome } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { showToast } from "../ui/toasts";
import { CodeForm } from "./CodeForm";
import { forgetCode, readCode } from "./linkAddress";
import { useAttempt } from "./useAttempt";

interface Props {
  /** A code from a link, which is used without a click. */
  linked?: string;
  onSignedIn?: (welcome: Welcome) => void;
}

/** Makes this browser the player of a short code or a recovery code. */
export function LinkCodeForm({ linked = "", onSignedIn }: Props) {
  const [typed, setTyped] = useState(linked);
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAttempt();
  const code = readCode(typed);

  function finish(welcome: Welcome) {
    forgetCode();
    showToast(t("link.done", { name: isolate(welcome.name) }));
    onSignedIn?.(welcome);
  }

  async function signIn() {
    setAsking(false);
    try {
      finish(await signInWithCode(code));
    } catch (error) {
      if (hasErrorCode(error, "bad_token")) forgetCode();
      throw error;
    }
  }

  async function submit() {
    if (!code) throw new PageError("link.codeNeeded");
    const already = await playerFromSpentCode(code);
    if (already) finish(already);
    else if (await hasGames()) setAsking(true);
    else await signIn();
  }

  function decline() {
    forgetCode();
    setAsking(false);
  }

  useEffect(() => {
    if (linked) run(submit);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a link's code is sent only once
  }, []);

  const name = <bdi>{playerName.value}</bdi>;
  return (
    <>
      <CodeForm
        label={t("link.label")}
        verb={t("link.use")}
        value={typed}
        busy={busy}
        error={error}
        onInput={setTyped}
        onSubmit={() => run(submit)}
      />
      {asking && (
        <Dialog title={t("link.changeTitle")} onClose={decline}>
          <p>{rich("link.changeHelp", { name: <strong>{name}</strong> })}</p>
          <p>{rich("link.changeBack", { name })}</p>
          <div class="dialog-actions">
            <Button onClick={decline}>{t("common.cancel")}</Button>
            <Button class="primary" onClick={() => run(signIn)}>
              {t("link.change")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
