import "./host-tools.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isolate, isOver, occupants } from "../protocol/table";
import type { Request, TableInfo, Watcher } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { PlayerName } from "../ui/SeatIcon";
import { BanDialog } from "./BanDialog";
import { GiveSeatDialog } from "./GiveSeatDialog";
import { mayBan, seatsToGive } from "./hostRights";
import { SeatTags } from "./Players";
import type { TableSession } from "./session";
import { WatcherList } from "./WatcherList";

interface Props {
  session: TableSession;
  table: TableInfo;
  onClose: () => void;
}

export function HostTools({ session, table, onClose }: Props) {
  const [asking, setAsking] = useState<{ to: "ban" | "give"; person: Watcher } | null>(null);
  const run = useTask();
  const send = (message: Request) => run(() => request(message));
  const id = table.table;
  const others = occupants(table).filter(({ player }) => player !== table.host);

  function pauseOrResume() {
    onClose();
    send({ type: table.paused_by ? "unpause" : "pause", table: id });
  }
  const banButton = (person: Watcher) =>
    mayBan(table, person.player) && (
      <Button
        class={classes("small", isOver(table) && "quiet")}
        label={t("ban.name", { name: isolate(person.name) })}
        onClick={() => setAsking({ to: "ban", person })}
      >
        {t("ban.button")}
      </Button>
    );
  const giveButton = (person: Watcher) =>
    seatsToGive(table, person.player).length > 0 && (
      <Button
        class="small"
        label={t("giveSeat.name", { name: isolate(person.name) })}
        onClick={() => setAsking({ to: "give", person })}
      >
        {t("giveSeat.button")}
      </Button>
    );

  return (
    <>
      <Dialog class="host-tools" title={t("host.title")} onClose={onClose}>
        {table.status === "playing" && (
          <Tool text={t("host.pauseHelp")}>
            <Button icon={table.paused_by ? "play" : "pause"} onClick={pauseOrResume}>
              {table.paused_by ? t("pause.resume") : t("pause.pause")}
            </Button>
          </Tool>
        )}
        {!isOver(table) && (
          <Tool text={table.locked ? t("host.lockedHelp") : t("host.lockHelp")}>
            <Button
              icon="lock"
              onClick={() => send({ type: "configure", table: id, locked: !table.locked })}
            >
              {table.locked ? t("host.unlock") : t("host.lock")}
            </Button>
          </Tool>
        )}
        {isOver(table) && <p class="muted">{t("host.gameOver")}</p>}
        {others.length > 0 && (
          <section class="people" aria-label={t("host.seated")}>
            <h3>{t("host.seated")}</h3>
            <ul>
              {others.map((occupant) => {
                const { seat, player } = occupant;
                const name = nameOf(occupant);
                const removable = table.status === "waiting" && (!player || player !== table.owner);
                return (
                  <li key={seat}>
                    <span class="person">
                      <PlayerName seat={seat} name={name} />{" "}
                      {!isOver(table) && <SeatTags table={table} occupant={occupant} />}
                    </span>
                    {removable && (
                      <Button
                        class="small"
                        label={t("host.removeName", { name: isolate(name) })}
                        onClick={() => send({ type: "remove", table: id, seat })}
                      >
                        {t("host.remove")}
                      </Button>
                    )}
                    {player && banButton({ player, name })}
                  </li>
                );
              })}
            </ul>
          </section>
        )}
        <section class="people" aria-label={t("watchers.title")}>
          <h3>{t("watchers.title")}</h3>
          <WatcherList
            table={table}
            buttons={(person) => [giveButton(person), banButton(person)]}
          />
        </section>
      </Dialog>
      {asking?.to === "ban" && (
        <BanDialog {...{ session, table }} person={asking.person} onClose={() => setAsking(null)} />
      )}
      {asking?.to === "give" && (
        <GiveSeatDialog table={table} person={asking.person} onClose={() => setAsking(null)} />
      )}
    </>
  );
}

function Tool({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="tool">
      {children}
      <p class="muted">{text}</p>
    </div>
  );
}
