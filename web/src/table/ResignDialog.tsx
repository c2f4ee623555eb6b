import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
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
    <Dialog title={shared ? "Who resigns?" : "Resign?"} onClose={onClose}>
      <p>
        {shared ? "That player loses, and" : "You lose, and"} cannot take the seat back.{" "}
        {goesOn ? "A bot plays it on, but cannot win." : "The game ends."}
        {canAbort && " Until everyone has moved, Call off ends it with no change of rating."}
      </p>
      <p>{describeBreak(table, me.value?.player)}</p>
      <div class="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        {seats.map((seat) => (
          <Button key={seat} class="danger" onClick={() => resign(seat)}>
            {shared ? `Resign as ${nameAt(table, seat)}` : "Resign"}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
