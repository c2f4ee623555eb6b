import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
import { isolate, isSlow, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { paragraph } from "../util/text";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  table: TableInfo;
}

function mayAsk(session: TableSession): boolean {
  return session.ownSeats.value.length > 0 || session.isHost.value;
}

function hasStarted({ rematch }: TableSession): boolean {
  return (rematch.table.value?.status ?? "waiting") !== "waiting";
}

/** Only ever says yes to a rematch, so that a second click cannot undo the first. */
export function RematchButton({ session, table }: Props) {
  const { rematch } = session;
  if (table.tournament) return null;
  if (table.rematch && (!mayAsk(session) || hasStarted(session))) {
    const playing = session.ownSeats.value.length > 0;
    return (
      <a class="button primary" href={addressOf(`/t/${table.rematch}${playing ? "" : "?watch"}`)}>
        {playing ? t("rematch.open") : t("rematch.watch")}
      </a>
    );
  }
  if (!mayAsk(session)) return null;
  const offered = table.rematch && table.rematch_by !== me.value?.player;
  return (
    <Button
      class="primary"
      whyNot={rematch.accepted.value && t("rematch.startsWhen")}
      onClick={() => toastOnError(rematch.offerOrAccept())}
    >
      {offered ? t("rematch.accept") : t("rematch.button")}
    </Button>
  );
}

function describeRematch(session: TableSession, table: TableInfo): string | null {
  const { rematch } = session;
  const who = (player?: string | null) => ({
    you: player === me.value?.player,
    name: isolate(
      occupants(table).find((seat) => seat.player === player)?.name ?? t("table.theHost"),
    ),
  });
  if (!table.rematch) {
    const by = table.rematch_cancelled_by;
    if (!by) return rematch.offeredBy && t("rematch.lapsed");
    const verb = !rematch.offeredBy
      ? "cancelled"
      : by === rematch.offeredBy
        ? "withdrew"
        : "declined";
    return t(`rematch.by.${verb}`, who(by));
  }
  if (hasStarted(session)) return t("rematch.started");
  if (rematch.accepted.value && rematch.table.value) {
    const awaited = occupants(rematch.table.value).filter(({ kept }) => kept);
    if (awaited.length === 0) return t("rematch.starting");
    const names = awaited.map(({ name }) => isolate(name));
    return paragraph(t("rematch.awaited", { names }), isSlow(table) && t("rematch.stays"));
  }
  return t("rematch.by.offered", who(table.rematch_by));
}

export function RematchStatus({ session, table }: Props) {
  const text = describeRematch(session, table);
  if (!text) return null;
  const open = table.rematch && mayAsk(session) && !hasStarted(session);
  return (
    <div class="callout">
      <span role="status">{text}</span>
      {open && (
        <Button class="small" onClick={() => toastOnError(session.rematch.declineOrWithdraw())}>
          {session.rematch.accepted.value ? t("common.withdraw") : t("common.decline")}
        </Button>
      )}
    </div>
  );
}
