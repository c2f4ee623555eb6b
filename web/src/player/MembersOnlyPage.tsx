import { useState } from "preact/hooks";
import { startAsNewPlayer } from "../client/signIn";
import { CodeForm } from "./CodeForm";
import { LinkCodeForm } from "./LinkCodeForm";
import { SignInLayout } from "./SignInLayout";
import { useAttempt } from "./useAttempt";

/** Stands in for any page and keeps its address, so that the page follows once the code is right. */
export function MembersOnlyPage() {
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useAttempt();

  async function join() {
    if (!typed.trim()) throw new Error("type the join code first");
    await startAsNewPlayer(typed.trim());
  }

  return (
    <SignInLayout title="Members only">
      <p>Whoever invited you knows this server’s join code. You are asked for it only once.</p>
      <CodeForm
        label="Join code"
        verb="Come in"
        value={typed}
        busy={busy}
        error={error}
        onInput={setTyped}
        onSubmit={() => run(join)}
      />
      <details>
        <summary>I already play here on another device</summary>
        <div class="player-section">
          <p>Choose “Continue on another device” there, and type its code here.</p>
          <LinkCodeForm />
        </div>
      </details>
    </SignInLayout>
  );
}
