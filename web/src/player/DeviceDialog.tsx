import "./player.css";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { LINK_PAGE, path, tableInAddress } from "../browser/router";
import { onPush } from "../client/connection";
import { noPlayer } from "../client/identity";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EarlierPlayers } from "./EarlierPlayers";
import { RecoveryCode } from "./RecoveryCode";
import { ShortCode } from "./ShortCode";
import { SignOutOthers } from "./SignOutOthers";

/** Not the button's own state, because a table's page draws a new header when its game starts. */
const isOpen = signal(false);
const close = () => void (isOpen.value = false);
path.subscribe(close);
noPlayer.subscribe(close);

export function DeviceButton() {
  if (noPlayer.value !== null) return null;
  return (
    <Button
      class="quiet"
      icon="devices"
      label={t("device.title")}
      onClick={() => (isOpen.value = true)}
    />
  );
}

export function DeviceDialog() {
  return isOpen.value ? <OpenDialog /> : null;
}

function OpenDialog() {
  // Signing other devices out also ends the short code, so a new one is made.
  const [signOuts, setSignOuts] = useState(0);
  // The other device has taken the seat, so the code is spent.
  useEffect(
    () =>
      onPush((push) => push.type === "replaced" && push.table === tableInAddress.peek() && close()),
    [],
  );
  return (
    <Dialog title={t("device.title")} class="devices" onClose={close}>
      <ShortCode key={signOuts} />
      <EarlierPlayers onChosen={close} />
      <details>
        <summary>{t("device.more")}</summary>
        <RecoveryCode />
        <SignOutOthers onDone={() => setSignOuts(signOuts + 1)} />
      </details>
      <a href={addressOf(LINK_PAGE)} onClick={close}>
        {t("device.haveCode")}
      </a>
    </Dialog>
  );
}
