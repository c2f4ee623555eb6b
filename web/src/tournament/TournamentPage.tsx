import { useEffect, useState } from "preact/hooks";
import { connection, me, request } from "../client/connection";
import { hasErrorCode } from "../client/socket";
import { describeError } from "../errors/describe";
import { useTask } from "../errors/useTask";
import { LobbyHeader } from "../lobby/LobbyHeader";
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
      <NoticePage title="This tournament cannot be shown">
        {hasErrorCode(error, "bad_request")
          ? "Check the link for a typing mistake."
          : describeError(error)}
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
            <p>{[...describeFormat(standings), `By ${isolate(organiser_name)}`].join(" · ")}</p>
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
            <Invitation path={`/tournament/${tournament}`} command={`tournament ${tournament}`}>
              Whoever opens this link can enter. A bot made with the Python kit takes it after
              --tournament.
            </Invitation>
          )}
          {standings.round > 0 && <Rounds standings={standings} />}
        </div>
        {removing && (
          <ConfirmDialog
            title={`Withdraw ${isolate(removing.name)}?`}
            verb="Withdraw"
            onClose={() => setRemoving(null)}
            onConfirm={() => remove(removing)}
          >
            That is for good. A game that has begun goes on, and the points so far stay.
          </ConfirmDialog>
        )}
      </main>
    </>
  );
}

function describeStatus(standings: Standings): string {
  const { status, entrants } = standings;
  const progress = describeProgress(standings);
  if (status === "finished" && entrants[0]) return `${isolate(entrants[0].name)} has won.`;
  if (status === "abandoned" || !ownEntry(standings)) return `${progress}.`;
  return isSlow(standings)
    ? `${progress}. You are in, and the lobby will list your games.`
    : `${progress}. You are in. Keep this page open: each of your games opens by itself.`;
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
          Enter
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
            whyNot={entrants.length < 2 && "It needs two entrants. Invite somebody or add a bot."}
            onClick={() => run(() => send({ type: "start_tournament", tournament }))}
          >
            Start tournament
          </Button>
        </>
      )}
      {(isOpen || status === "playing") && isOrganiser && (
        <Button class="quiet" icon="close" onClick={() => setCallingOff(true)}>
          Call off
        </Button>
      )}
      {callingOff && (
        <ConfirmDialog
          title="Call the tournament off?"
          verb="Call off"
          onClose={() => setCallingOff(false)}
          onConfirm={() => run(() => send({ type: "abort_tournament", tournament }))}
        >
          No further round begins. Games that have begun are played out.
        </ConfirmDialog>
      )}
    </div>
  );
}
