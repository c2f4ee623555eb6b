import { useState } from "preact/hooks";
import { me, request } from "../client/client";
import { games } from "../games/registry";
import { describeSettings } from "../lobby/tables";
import { isOver, nameAt, occupants, type TableInfo } from "../protocol";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { RulesDialog } from "./RulesDialog";
import type { TableSession } from "./session";

interface Props {
  table: TableInfo;
  /** A replay has none. */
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
          <Icon name="eye" /> {table.spectators} <span class="roomy">watching</span>
        </span>
      )}
      <Button class="quiet" icon="book" onClick={() => setDialog("rules")}>
        <span class="roomy">Rules</span>
      </Button>
      {mayResign && (
        <Button class="quiet" icon="flag" onClick={() => setDialog("resign")}>
          <span class="roomy">Resign</span>
        </Button>
      )}
      {mayAbort && (
        <Button class="quiet" icon="close" onClick={() => setDialog("abort")}>
          <span class="roomy">Call off</span>
        </Button>
      )}
      {dialog === "rules" && <RulesDialog game={game} options={table.options} onClose={close} />}
      {dialog === "resign" && mayResign && (
        <Confirm
          title={`Resign as ${nameAt(table, seat)}?`}
          verb="Resign"
          onClose={close}
          onConfirm={() => attempt(request({ type: "resign", table: table.table, seat }))}
        >
          You lose the game and cannot take the seat back. To take a break instead, just close the
          page: your seat is kept.
        </Confirm>
      )}
      {dialog === "abort" && (
        <Confirm
          title="Call the game off?"
          verb="Call off"
          onClose={close}
          onConfirm={() => attempt(request({ type: "abort", table: table.table }))}
        >
          The table closes for everyone, and nobody wins.
        </Confirm>
      )}
    </Header>
  );
}
