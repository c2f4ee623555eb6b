import { useEffect, useState } from "preact/hooks";
import { LINK_PAGE, tableInAddress } from "../browser/router";
import { request } from "../client/connection";
import { playerName } from "../client/identity";
import { isLoopback, publicAddress, telnetCommand } from "../client/publicAddress";
import { describeError } from "../errors/describe";
import { describeTimeLeft } from "../games/common/timeLeft";
import { rich, t } from "../i18n";
import { PageError } from "../i18n/PageError";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/copy";
import { Spinner } from "../ui/Notice";
import { QrCode } from "../ui/QrCode";
import { asCode, strong } from "../ui/tags";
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
    if (!code) throw new PageError("error.interrupted");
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
        !error && <p role="status">{t("device.expired")}</p>
      ) : (
        <Spinner label={t("device.making")} />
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
              {rich("device.validity", {
                time: <strong role="timer">{describeTimeLeft(left)}</strong>,
              })}
            </p>
          )}
          <Button class="small" icon="again" onClick={() => run(renew)}>
            {t("device.newCode")}
          </Button>
        </div>
      )}
    </div>
  );
}

function Ways({ code }: { code: string }) {
  const link = publicAddress(linkPath(code, tableInAddress.value));
  const { host, hostname, pathname } = new URL(publicAddress(LINK_PAGE));
  const address = asCode(host + pathname);
  const telnet = telnetCommand();
  return (
    <>
      <p>{rich("device.scan", { name: strong(<bdi>{playerName.value}</bdi>) })}</p>
      <div class="qr-code">
        <QrCode text={link} label={t("device.qr")} />
      </div>
      <CopyField label={t("device.link")} text={link} />
      {isLoopback(hostname) && <small>{rich("device.loopback", { hostname, code: asCode })}</small>}
      <output class="code" aria-label={t("device.shortCode")}>
        {code}
      </output>
      <small>
        {telnet === null
          ? rich("device.typeAt", { address })
          : rich("device.typeAtOrTelnet", {
              address,
              command: asCode(`resume ${code}`),
              telnet: asCode(telnet),
            })}
      </small>
    </>
  );
}
