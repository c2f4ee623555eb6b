import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { games } from "../games";
import { isOver, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { Icon } from "../ui/Icon";
import { ResignDialog } from "./ResignDialog";
import { RulesDialog } from "./RulesDialog";
import type { TableSession } from "./session";
import { describeSettings } from "./settings";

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
  const [dialog, setDialog] = useState<"rules" | "resign" | "abort" | null>(null);
  const close = () => setDialog(null);
  const game = games[table.game];
  const holdsSeat = !!session && session.mySeats.value.length > 0 && !session.replaced.value;
  const mayResign = holdsSeat && table.status === "playing";
  const mayAbort = !!session && !isOver(table) && mayCallOff(session, table);

  return (
    <Header>
      <div class="table-title">
        <h1>{game.title}</h1>
        <small>{(session ? describeSettings(table) : ["Replay"]).join(" · ")}</small>
      </div>
      {session && table.spectators > 0 && (
        <span class="tag spectators">
          <Icon name="eye" /> {table.spectators} <span class="wide-only">watching</span>
        </span>
      )}
      {/* First, so that no other button takes its place when it goes. */}
      {mayAbort && (
        <Button class="quiet" icon="close" onClick={() => setDialog("abort")}>
          <span class="wide-only">Call off</span>
        </Button>
      )}
      <Button class="quiet" icon="book" onClick={() => setDialog("rules")}>
        <span class="wide-only">Rules</span>
      </Button>
      {mayResign && (
        <Button class="quiet" icon="flag" onClick={() => setDialog("resign")}>
          <span class="wide-only">Resign</span>
        </Button>
      )}
      {dialog === "rules" && <RulesDialog game={game} options={table.options} onClose={close} />}
      {dialog === "resign" && mayResign && (
        <ResignDialog session={session} table={table} onClose={close} />
      )}
      {dialog === "abort" && mayAbort && (
        <ConfirmDialog
          title="Call the game off?"
          verb="Call off"
          onClose={close}
          onConfirm={() => toastOnError(request({ type: "abort", table: table.table }))}
        >
          The table closes for everyone, and nobody wins.{table.rated && " No rating changes."}
        </ConfirmDialog>
      )}
    </Header>
  );
}
