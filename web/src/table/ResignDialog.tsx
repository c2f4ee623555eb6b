import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
import { nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { paragraph } from "../util/text";
import { describeBreak } from "./absence";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  table: TableInfo;
  onClose: () => void;
}

/** On a shared screen each player has a button of their own, whoever is on turn. */
export function ResignDialog({ session, table, onClose }: Props) {
  // The wording is fixed on opening, so that no button moves under the pointer.
  const [{ seats, canAbort }] = useState({
    seats: session.mySeats.value,
    canAbort: session.canAbort.value,
  });
  const shared = session.ownSeats.value.length > 1;
  const goesOn = occupants(table).filter(({ resigned }) => !resigned).length > 2;
  function resign(seat: number) {
    onClose();
    toastOnError(request({ type: "resign", table: table.table, seat }));
  }
  return (
    <Dialog title={shared ? t("resign.who") : t("resign.title")} onClose={onClose}>
      <p>
        {paragraph(
          t(shared ? "resign.theyLose" : "resign.youLose"),
          t(goesOn ? "resign.botPlaysOn" : "resign.gameEnds"),
          canAbort && t("resign.orCallOff"),
        )}
      </p>
      <p>{describeBreak(table, me.value?.player)}</p>
      <div class="dialog-actions">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        {seats.map((seat) => (
          <Button key={seat} class="danger" onClick={() => resign(seat)}>
            {shared ? t("resign.as", { name: nameAt(table, seat) }) : t("resign.button")}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
