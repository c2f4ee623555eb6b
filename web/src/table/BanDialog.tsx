import { toastOnError } from "../errors/toastOnError";
import { isolate, isOver, occupants } from "../protocol/table";
import type { TableInfo, Watcher } from "../protocol/types";
import { ConfirmDialog } from "../ui/Dialog";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  table: TableInfo;
  person: Watcher;
  onClose: () => void;
}

function describeLoss(table: TableInfo, player: string): string {
  const playing = occupants(table).filter(({ resigned }) => !resigned);
  const others = playing.filter((seat) => seat.player !== player);
  if (others.length === playing.length) return "";
  if (table.status === "waiting") return "Their seat is freed.";
  if (table.status !== "playing") return "";
  return others.length > 1
    ? "They forfeit, and a bot plays their seat on."
    : "They forfeit, and the game ends.";
}

export function BanDialog({ session, table, person: { player, name }, onClose }: Props) {
  return (
    <ConfirmDialog
      title={`Ban ${isolate(name)}?`}
      verb="Ban"
      onClose={onClose}
      onConfirm={() => toastOnError(session.ban(player))}
    >
      {isOver(table)
        ? "The result stands. This only keeps them out of the chat and the rematch"
        : "They can no longer sit, watch or chat at this table"}
      , and this cannot be taken back. {describeLoss(table, player)}
    </ConfirmDialog>
  );
}
