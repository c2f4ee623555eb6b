import { useEffect, useState } from "preact/hooks";
import { LINK_PAGE, tableInAddress } from "../browser/router";
import { request } from "../client/connection";
import { playerName } from "../client/identity";
import { isLoopback, publicAddress, telnetCommand } from "../client/publicAddress";
import { describeError } from "../errors/describe";
import { describeTimeLeft } from "../games/common/timeLeft";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/copy";
import { Spinner } from "../ui/Notice";
import { QrCode } from "../ui/QrCode";
import { useEverySecond } from "../ui/useEverySecond";
import { linkPath } from "./linkAddress";
import { useAttempt } from "./useAttempt";

/** The protocol fixes this. */
const VALID_MS = 600_000;

/** A code that works once, as a QR code, a link and a word to type. */
export function ShortCode() {
  const [made, setMade] = useState<{ code: string; until: number } | null>(null);
  const { error, run } = useAttempt();
  useEverySecond();

  async function renew() {
    const until = Date.now() + VALID_MS;
    const { link_code: code } = await request({ type: "link" });
    if (!code) throw new Error("the server made no code");
    setMade({ code, until });
  }
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a second request would end the first code
  useEffect(() => run(renew), []);

  const left = made ? Math.ceil((made.until - Date.now()) / 1000) : 0;
  return (
    <div class="player-section short-code">
      {made && left > 0 ? (
        <Ways code={made.code} />
      ) : made || error ? (
        !error && <p role="status">The code is over ten minutes old, and no longer works.</p>
      ) : (
        <Spinner label="Making a code" />
      )}
      {error && (
        <p class="form-error" role="alert">
          {describeError(error)}
        </p>
      )}
      {(made ?? error) && (
        <div class="code-validity">
          {left > 0 && (
            <p>
              Unless it has been used, it works for another{" "}
              <strong role="timer">{describeTimeLeft(left)}</strong>. Each device needs a new code.
            </p>
          )}
          <Button class="small" icon="again" onClick={() => run(renew)}>
            New code
          </Button>
        </div>
      )}
    </div>
  );
}

function Ways({ code }: { code: string }) {
  const link = publicAddress(linkPath(code, tableInAddress.value));
  const { host, hostname, pathname } = new URL(publicAddress(LINK_PAGE));
  const telnet = telnetCommand();
  return (
    <>
      <p>
        Scan this or open the link, and that device plays as{" "}
        <strong>
          <bdi>{playerName.value}</bdi>
        </strong>{" "}
        too. Show it to nobody else.
      </p>
      <div class="qr-code">
        <QrCode text={link} label="QR code of the link" />
      </div>
      <CopyField label="Link for your other device" text={link} />
      {isLoopback(hostname) && (
        <small>
          Only this computer can open {hostname}. For another device, open Parlor by this computer’s
          network address, or start it with <code>--public-url</code>.
        </small>
      )}
      <output class="code" aria-label="Short code">
        {code}
      </output>
      <small>
        Type this code at <code>{host + pathname}</code>
        {telnet !== null && (
          <>
            , or type <code>resume {code}</code> in <code>{telnet}</code>
          </>
        )}
      </small>
    </>
  );
}
