import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { gameOf } from "../games";
import { rich, t } from "../i18n";
import { isOver, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { span } from "../ui/tags";
import { hasHostTools } from "./hostRights";
import { HostTools } from "./HostTools";
import { ResignDialog } from "./ResignDialog";
import { RulesDialog } from "./RulesDialog";
import type { TableSession } from "./session";
import { describeSettings } from "./settings";
import { countWatchers, WatcherList } from "./WatcherList";

interface Props {
  table: TableInfo;
  /** Absent in a replay. */
  session?: TableSession;
}

function mayCallOff(session: TableSession, table: TableInfo): boolean {
  if (session.canAbort.value) return true;
  const player = me.value?.player;
  if (!session.isHost.value || (table.owner ?? player) !== player) return false;
  const alone = occupants(table).every((seat) => !seat.player || seat.player === player);
  return table.status === "waiting" || alone;
}

export function TableHeader({ table, session }: Props) {
  const [dialog, setDialog] = useState<"rules" | "resign" | "abort" | "host" | "watchers" | null>(
    null,
  );
  const close = () => setDialog(null);
  const game = gameOf(table.game);
  const holdsSeat = !!session && session.mySeats.value.length > 0 && !session.replaced.value;
  const mayResign = holdsSeat && table.status === "playing";
  const mayAbort = !!session && !isOver(table) && mayCallOff(session, table);
  const hostTools = !!session && hasHostTools(table, me.value?.player);
  const watching = countWatchers(table);

  return (
    <Header>
      <div class="table-title">
        <h1>{game.title}</h1>
        <small>{(session ? describeSettings(table) : [t("replay.name")]).join(" · ")}</small>
      </div>
      {/* The buttons that come and go are first, so that the others keep their places. */}
      {session && watching > 0 && (
        <Button
          class="quiet watchers"
          icon="eye"
          onClick={() => setDialog(hostTools ? "host" : "watchers")}
        >
          {rich("watchers.count", { count: watching, wide: span("wide-only") })}
        </Button>
      )}
      {mayAbort && (
        <Button class="quiet" icon="stop" onClick={() => setDialog("abort")}>
          <span class="wide-only">{t("common.callOff")}</span>
        </Button>
      )}
      {hostTools && (
        <Button class="quiet host" icon="sliders" onClick={() => setDialog("host")}>
          <span class="wide-only">{t("host.title")}</span>
        </Button>
      )}
      <Button class="quiet" icon="book" onClick={() => setDialog("rules")}>
        <span class="wide-only">{t("rules.button")}</span>
      </Button>
      {mayResign && (
        <Button class="quiet" icon="flag" onClick={() => setDialog("resign")}>
          <span class="wide-only">{t("resign.button")}</span>
        </Button>
      )}
      {dialog === "rules" && <RulesDialog game={game} table={table} onClose={close} />}
      {dialog === "host" && hostTools && (
        <HostTools session={session} table={table} onClose={close} />
      )}
      {dialog === "watchers" && (
        <Dialog title={t("watchers.title")} onClose={close}>
          <div class="people">
            <WatcherList table={table} />
          </div>
        </Dialog>
      )}
      {dialog === "resign" && mayResign && (
        <ResignDialog session={session} table={table} onClose={close} />
      )}
      {dialog === "abort" && mayAbort && (
        <ConfirmDialog
          title={t("abort.title")}
          verb={t("common.callOff")}
          onClose={close}
          onConfirm={() => toastOnError(request({ type: "abort", table: table.table }))}
        >
          {t("abort.help")} {table.rated && t("abort.noRating")}
        </ConfirmDialog>
      )}
    </Header>
  );
}
