import { useEffect, useState } from "preact/hooks";
import { playerName } from "../client/identity";
import { hasGames, playerFromSpentCode, signInWithCode } from "../client/signIn";
import { hasErrorCode } from "../client/socket";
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
    showToast(`You play as ${isolate(welcome.name)} here.`);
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
    if (!code) throw new Error("type the code first");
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
        label="Short code or recovery code"
        verb="Use code"
        value={typed}
        busy={busy}
        error={error}
        onInput={setTyped}
        onSubmit={() => run(submit)}
      />
      {asking && (
        <Dialog title="Change player?" onClose={decline}>
          <p>
            This browser plays as <strong>{name}</strong>, who has games here. The code makes it the
            player of the other device, and the two players’ games stay apart.
          </p>
          <p>
            Nothing is deleted. You can go back to {name} at any time, under “Continue on another
            device”.
          </p>
          <div class="dialog-actions">
            <Button onClick={decline}>Cancel</Button>
            <Button class="primary" onClick={() => run(signIn)}>
              Change player
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
