import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { gameOf } from "../games";
import { t } from "../i18n";
import { LobbyHeader } from "../lobby/LobbyHeader";
import type { TournamentInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { describeFormat, describeProgress } from "./describe";
import { TournamentForm } from "./TournamentForm";

export function TournamentsPage() {
  const [creating, setCreating] = useState(false);
  const { reply, error } = useReply({ type: "tournaments" });
  useTitle(t("tournament.title"));
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>{t("tournament.title")}</h1>
            <p>{t("tournament.intro")}</p>
          </div>
          <Button class="primary" icon="trophy" onClick={() => setCreating(true)}>
            {t("tournament.new")}
          </Button>
        </div>
        {!reply &&
          (error ? <p>{describeError(error)}</p> : <Spinner label={t("common.loading")} />)}
        {reply?.tournaments.length === 0 && <p class="empty">{t("tournament.none")}</p>}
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
  const { Cover } = gameOf(info.game);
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
          {[
            t("tournament.entrantCount", { count: info.entrant_count }),
            ...describeFormat(info),
          ].join(" · ")}
        </small>
      </div>
      <a class="button" href={addressOf(`/tournament/${info.tournament}`)}>
        {t("tournament.open")}
      </a>
    </li>
  );
}
