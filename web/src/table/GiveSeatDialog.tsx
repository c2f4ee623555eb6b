import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isolate } from "../protocol/table";
import type { SeatInfo, TableInfo, Watcher } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PlayerName } from "../ui/SeatIcon";
import { forfeitTag } from "./forfeits";
import { seatsToGive } from "./hostRights";

interface Props {
  table: TableInfo;
  person: Watcher;
  onClose: () => void;
}

function describeSeat(occupant: SeatInfo): string {
  if (occupant.bot) return t("tag.bot");
  return occupant.resigned ? forfeitTag(occupant) : t("giveSeat.away");
}

export function GiveSeatDialog({ table, person: { player, name }, onClose }: Props) {
  // Fixed on opening, so that no button moves under the pointer.
  const [seats] = useState(() => seatsToGive(table, player));
  function give(seat: number) {
    onClose();
    toastOnError(request({ type: "give_seat", table: table.table, seat, player }));
  }
  return (
    <Dialog title={t("giveSeat.title", { name: isolate(name) })} onClose={onClose}>
      <p>{t("giveSeat.help")}</p>
      {seats.map((occupant) => (
        <Button key={occupant.seat} class="seat-choice" onClick={() => give(occupant.seat)}>
          <PlayerName seat={occupant.seat} name={nameOf(occupant)} />{" "}
          <small>{describeSeat(occupant)}</small>
        </Button>
      ))}
    </Dialog>
  );
}
