import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { isolate } from "../protocol/table";
import type { SeatInfo, TableInfo, Watcher } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PlayerName } from "../ui/SeatIcon";
import { describeForfeit } from "./forfeits";
import { seatsToGive } from "./hostRights";

interface Props {
  table: TableInfo;
  person: Watcher;
  onClose: () => void;
}

function describeSeat(occupant: SeatInfo): string {
  if (occupant.bot) return "A bot";
  return occupant.resigned ? describeForfeit(occupant).tag : "Away, and loses the seat";
}

export function GiveSeatDialog({ table, person: { player, name }, onClose }: Props) {
  // Fixed on opening, so that no button moves under the pointer.
  const [seats] = useState(() => seatsToGive(table, player));
  function give(seat: number) {
    onClose();
    toastOnError(request({ type: "give_seat", table: table.table, seat, player }));
  }
  return (
    <Dialog title={`Give ${isolate(name)} a seat`} onClose={onClose}>
      <p>They take it over as it stands, and keep it for the rest of the game.</p>
      {seats.map((occupant) => (
        <Button key={occupant.seat} class="seat-choice" onClick={() => give(occupant.seat)}>
          <PlayerName seat={occupant.seat} name={occupant.name} />{" "}
          <small>{describeSeat(occupant)}</small>
        </Button>
      ))}
    </Dialog>
  );
}
