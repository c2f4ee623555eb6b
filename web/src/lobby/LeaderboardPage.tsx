import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { offeredGames } from "../games";
import type { Game } from "../games/common/game";
import { t } from "../i18n";
import type { Standing } from "../protocol/types";
import { classes } from "../ui/classes";
import { SegmentedControl } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { LobbyHeader } from "./LobbyHeader";

export function LeaderboardPage() {
  const [programs, setPrograms] = useState(false);
  useTitle(t("leaderboard.title"));
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>{t("leaderboard.title")}</h1>
            <p>{t("leaderboard.intro")}</p>
          </div>
          <SegmentedControl<boolean>
            label={t("leaderboard.kind")}
            hideLabel
            choices={[
              [false, t("leaderboard.people")],
              [true, t("leaderboard.programs")],
            ]}
            value={programs}
            onChange={setPrograms}
          />
        </div>
        <div class="two-columns">
          {offeredGames().map((game) => (
            <Leaderboard key={game.kind} game={game} programs={programs} />
          ))}
        </div>
      </main>
    </>
  );
}

function Leaderboard({ game, programs }: { game: Game; programs: boolean }) {
  const { reply, error } = useReply({ type: "leaderboard", game: game.kind, programs });
  return (
    <section class="panel leaderboard" aria-label={game.title}>
      <div class="cover">
        <game.Cover />
      </div>
      <h2>{game.title}</h2>
      {!reply && (error ? <p>{describeError(error)}</p> : <Spinner label={t("common.loading")} />)}
      {reply?.players.length === 0 && (
        <p>{programs ? t("leaderboard.noPrograms") : t("leaderboard.nobody")}</p>
      )}
      {reply && reply.players.length > 0 && <Standings best={reply.players} you={reply.you} />}
    </section>
  );
}

function Standings({ best, you }: { best: Standing[]; you?: Standing | null }) {
  const unlisted = you && !best.some(({ player }) => player === you.player) ? [you] : [];
  return (
    <table>
      <thead>
        <tr>
          {[
            t("column.rank"),
            t("column.player"),
            t("column.games"),
            t("column.wins"),
            t("column.rating"),
          ].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...best, ...unlisted].map(({ player, name, games, wins, rating, provisional }, index) => (
          <tr key={player} class={classes(player === you?.player && "you")}>
            <td>{index < best.length ? index + 1 : "…"}</td>
            <td>
              <a href={addressOf(`/history/${player}`)}>
                <bdi>{name}</bdi>
              </a>{" "}
              {player === you?.player && <span class="tag">{t("tag.you")}</span>}{" "}
              {provisional && <span class="tag">{t("leaderboard.provisional")}</span>}
            </td>
            <td>{games}</td>
            <td>{wins}</td>
            <td>{rating}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
