import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { games } from "../games";
import { LobbyHeader } from "../lobby/LobbyHeader";
import type { TournamentInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { plural } from "../util/text";
import { describeFormat, describeProgress } from "./describe";
import { TournamentForm } from "./TournamentForm";

export function TournamentsPage() {
  const [creating, setCreating] = useState(false);
  const { reply, error } = useReply({ type: "tournaments" });
  useTitle("Tournaments");
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>Tournaments</h1>
            <p>For people, programs and built-in bots in any mix.</p>
          </div>
          <Button class="primary" icon="trophy" onClick={() => setCreating(true)}>
            New tournament
          </Button>
        </div>
        {!reply && (error ? <p>{describeError(error)}</p> : <Spinner label="Loading" />)}
        {reply?.tournaments.length === 0 && (
          <p class="empty">No tournament is open. Make one, and send its link around.</p>
        )}
        {reply && reply.tournaments.length > 0 && (
          <ul class="panel rows">
            {reply.tournaments.map((info) => (
              <Row key={info.tournament} info={info} />
            ))}
          </ul>
        )}
        {creating && <TournamentForm onClose={() => setCreating(false)} />}
      </main>
    </>
  );
}

function Row({ info }: { info: TournamentInfo }) {
  const { Cover } = games[info.game];
  return (
    <li class="table-row">
      <div class="thumbnail">
        <Cover />
      </div>
      <div class="table-row-text">
        <p>
          <strong>
            <bdi>{info.name}</bdi>
          </strong>{" "}
          <span class="tag">{describeProgress(info)}</span>
        </p>
        <small>
          {[plural(info.entrant_count, "entrant"), ...describeFormat(info)].join(" · ")}
        </small>
      </div>
      <a class="button" href={addressOf(`/tournament/${info.tournament}`)}>
        Open
      </a>
    </li>
  );
}
