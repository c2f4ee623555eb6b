import { useEffect, useState } from "preact/hooks";
import { connection, me, request } from "../client/connection";
import { hasErrorCode } from "../client/socket";
import { describeError } from "../errors/describe";
import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { LobbyHeader } from "../lobby/LobbyHeader";
import { nameOf } from "../protocol/names";
import { isolate, isSlow } from "../protocol/table";
import type { Entrant, Request, Standings } from "../protocol/types";
import { AddBot, useAvailableBots } from "../table/AddBot";
import { Invitation } from "../table/Invitation";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { LoadingPage, NoticePage } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { describeFormat, describeProgress } from "./describe";
import { EntrantTable } from "./EntrantTable";
import { Rounds } from "./Rounds";
import { useStandings } from "./useStandings";

interface Props {
  standings: Standings;
  /** Sends a request, and shows what it has changed. */
  send: (message: Request) => Promise<void>;
}

export function TournamentPage({ id }: { id: string }) {
  const { standings, error, refresh } = useStandings(id);
  if (error) {
    return (
      <NoticePage title={t("tournament.cannotShow")}>
        {hasErrorCode(error, "bad_request") ? t("tournament.checkLink") : describeError(error)}
      </NoticePage>
    );
  }
  if (!standings) return <LoadingPage />;
  return <Tournament standings={standings} send={(message) => request(message).then(refresh)} />;
}

function ownEntry({ entrants }: Standings): Entrant | undefined {
  return entrants.find(({ player, withdrawn }) => player === me.value?.player && !withdrawn);
}

function Tournament({ standings, send }: Props) {
  const { tournament, name, status, organiser, organiser_name } = standings;
  const [removing, setRemoving] = useState<Entrant | null>(null);
  const [isOpen, isOver] = [status === "waiting", status === "finished" || status === "abandoned"];
  const takesPart = !!ownEntry(standings) && !isOver;
  const [socket, run] = [connection.value, useTask()];
  useTitle(`${isolate(name)} · ${describeProgress(standings)}`);

  // Of the player's windows, the games then come to this one.
  useEffect(() => {
    if (takesPart && !isOpen) socket?.request({ type: "enter", tournament }).catch(() => undefined);
  }, [socket, tournament, takesPart, isOpen]);

  const remove = ({ bot, player }: Entrant) =>
    run(() => send({ type: "enter", tournament, cancel: true, level: bot, player }));
  const mayRemove = ({ player, withdrawn }: Entrant) =>
    !isOver && !withdrawn && [organiser, player].includes(me.value?.player ?? "");

  return (
    <>
      <LobbyHeader />
      <main class="page tournament">
        <div class="page-heading">
          <div>
            <h1>
              <bdi>{name}</bdi>
            </h1>
            <p>
              {[
                ...describeFormat(standings),
                t("tournament.by", { name: isolate(organiser_name) }),
              ].join(" · ")}
            </p>
          </div>
          {isOpen && !takesPart && <NameForm />}
        </div>
        <Actions standings={standings} send={send} />
        <div class="two-columns">
          <EntrantTable
            standings={standings}
            mayRemove={mayRemove}
            onRemove={isOpen ? remove : setRemoving}
          />
          {isOpen && (
            <Invitation
              path={`/tournament/${tournament}`}
              command={t("invite.telnetTournament", { id: tournament })}
            >
              {t("tournament.invitation")}
            </Invitation>
          )}
          {standings.round > 0 && <Rounds standings={standings} />}
        </div>
        {removing && (
          <ConfirmDialog
            title={t("tournament.withdrawTitle", { name: isolate(nameOf(removing)) })}
            verb={t("tournament.withdraw")}
            onClose={() => setRemoving(null)}
            onConfirm={() => remove(removing)}
          >
            {t("tournament.withdrawHelp")}
          </ConfirmDialog>
        )}
      </main>
    </>
  );
}

function describeStatus(standings: Standings): string {
  const { status, entrants } = standings;
  const progress = describeProgress(standings);
  if (status === "finished" && entrants[0])
    return t("tournament.winner", { name: isolate(nameOf(entrants[0])) });
  if (status === "abandoned" || !ownEntry(standings))
    return t("common.sentence", { text: progress });
  return isSlow(standings)
    ? t("tournament.inSlow", { progress })
    : t("tournament.inLive", { progress });
}

function Actions({ standings, send }: Props) {
  const { tournament, game, status, organiser, entrants } = standings;
  const [callingOff, setCallingOff] = useState(false);
  const [isOpen, isOrganiser] = [status === "waiting", organiser === me.value?.player];
  const programs = useAvailableBots(isOpen && isOrganiser ? game : null).filter(
    ({ player }) => !entrants.some((entrant) => entrant.player === player),
  );
  const run = useTask();
  return (
    <div class="tournament-actions">
      <p role="status">{describeStatus(standings)}</p>
      {isOpen && !ownEntry(standings) && (
        <Button
          class={isOrganiser ? undefined : "primary"}
          onClick={() => run(() => send({ type: "enter", tournament }))}
        >
          {t("tournament.enter")}
        </Button>
      )}
      {isOpen && isOrganiser && (
        <>
          <AddBot
            programs={programs}
            onAdd={(bot) => send({ type: "enter", tournament, ...bot })}
          />
          <Button
            class="primary"
            icon="play"
            whyNot={entrants.length < 2 && t("tournament.tooFew")}
            onClick={() => run(() => send({ type: "start_tournament", tournament }))}
          >
            {t("tournament.start")}
          </Button>
        </>
      )}
      {(isOpen || status === "playing") && isOrganiser && (
        <Button class="quiet" icon="close" onClick={() => setCallingOff(true)}>
          {t("common.callOff")}
        </Button>
      )}
      {callingOff && (
        <ConfirmDialog
          title={t("tournament.callOffTitle")}
          verb={t("common.callOff")}
          onClose={() => setCallingOff(false)}
          onConfirm={() => run(() => send({ type: "abort_tournament", tournament }))}
        >
          {t("tournament.callOffHelp")}
        </ConfirmDialog>
      )}
    </div>
  );
}
