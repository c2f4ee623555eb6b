import { useState } from "preact/hooks";
import { startAsNewPlayer } from "../client/signIn";
import { t } from "../i18n";
import { PageError } from "../i18n/PageError";
import { CodeForm } from "./CodeForm";
import { LinkCodeForm } from "./LinkCodeForm";
import { SignInLayout } from "./SignInLayout";
import { useAttempt } from "./useAttempt";

/** Stands in for any page and keeps its address, so that the page follows once the code is right. */
export function MembersOnlyPage() {
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useAttempt();

  async function join() {
    if (!typed.trim()) throw new PageError("members.codeNeeded");
    await startAsNewPlayer(typed.trim());
  }

  return (
    <SignInLayout title={t("members.title")}>
      <p>{t("members.intro")}</p>
      <CodeForm
        label={t("members.label")}
        verb={t("members.enter")}
        value={typed}
        busy={busy}
        error={error}
        onInput={setTyped}
        onSubmit={() => run(join)}
      />
      <details>
        <summary>{t("members.otherDevice")}</summary>
        <div class="player-section">
          <p>{t("members.otherDeviceHelp")}</p>
          <LinkCodeForm />
        </div>
      </details>
    </SignInLayout>
  );
}
