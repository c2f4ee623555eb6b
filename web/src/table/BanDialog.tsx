import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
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
  if (table.status === "waiting") return t("ban.seatFreed");
  if (table.status !== "playing") return "";
  return others.length > 1 ? t("ban.botPlaysOn") : t("ban.gameEnds");
}

export function BanDialog({ session, table, person: { player, name }, onClose }: Props) {
  return (
    <ConfirmDialog
      title={t("ban.title", { name: isolate(name) })}
      verb={t("ban.button")}
      onClose={onClose}
      onConfirm={() => toastOnError(session.ban(player))}
    >
      {t(isOver(table) ? "ban.afterGame" : "ban.help")} {describeLoss(table, player)}
    </ConfirmDialog>
  );
}
