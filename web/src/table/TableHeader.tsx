import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import { games } from "../games";
import { isOver, nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { Icon } from "../ui/Icon";
import { RulesDialog } from "./RulesDialog";
import type { TableSession } from "./session";
import { describeSettings } from "./settings";

interface Props {
  table: TableInfo;
  /** Absent in a replay. */
  session?: TableSession;
  /** The seat that Resign gives up. */
  seat?: number | null;
}

export function TableHeader({ table, session, seat = null }: Props) {
  const [dialog, setDialog] = useState<"rules" | "resign" | "abort" | null>(null);
  const close = () => setDialog(null);
  const game = games[table.game];
  const mayResign = table.status === "playing" && seat !== null;
  const alone = occupants(table).every(({ player }) => !player || player === me.value?.player);
  const mayAbort = session?.isHost.value && !isOver(table) && (table.status === "waiting" || alone);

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
      <Button class="quiet" icon="book" onClick={() => setDialog("rules")}>
        <span class="wide-only">Rules</span>
      </Button>
      {mayResign && (
        <Button class="quiet" icon="flag" onClick={() => setDialog("resign")}>
          <span class="wide-only">Resign</span>
        </Button>
      )}
      {mayAbort && (
        <Button class="quiet" icon="close" onClick={() => setDialog("abort")}>
          <span class="wide-only">Call off</span>
        </Button>
      )}
      {dialog === "rules" && <RulesDialog game={game} options={table.options} onClose={close} />}
      {dialog === "resign" && mayResign && (
        <ConfirmDialog
          title={`Resign as ${nameAt(table, seat)}?`}
          verb="Resign"
          onClose={close}
          onConfirm={() => toastOnError(request({ type: "resign", table: table.table, seat }))}
        >
          You lose the game and cannot take the seat back. To take a break instead, just close the
          page: your seat is kept.
        </ConfirmDialog>
      )}
      {dialog === "abort" && (
        <ConfirmDialog
          title="Call the game off?"
          verb="Call off"
          onClose={close}
          onConfirm={() => toastOnError(request({ type: "abort", table: table.table }))}
        >
          The table closes for everyone, and nobody wins.
        </ConfirmDialog>
      )}
    </Header>
  );
}
