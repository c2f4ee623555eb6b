import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { gamesByTitle } from "../games";
import type { Game } from "../games/common/game";
import type { Standing } from "../protocol/types";
import { classes } from "../ui/classes";
import { SegmentedControl } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { LobbyHeader } from "./LobbyHeader";

const KINDS = [
  [false, "People"],
  [true, "Programs"],
] as const;

export function LeaderboardPage() {
  const [programs, setPrograms] = useState(false);
  useTitle("Leaderboard");
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>Leaderboard</h1>
            <p>
              Everyone starts at 1500. Only quick matches count. A rating is provisional, and is
              listed after the others, until it rests on enough games.
            </p>
          </div>
          <SegmentedControl<boolean>
            label="Ranking of"
            hideLabel
            choices={KINDS}
            value={programs}
            onChange={setPrograms}
          />
        </div>
        <div class="two-columns">
          {gamesByTitle.map((game) => (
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
      {!reply && (error ? <p>{describeError(error)}</p> : <Spinner label="Loading" />)}
      {reply?.players.length === 0 && (
        <p>
          {programs
            ? "No program is rated yet."
            : "Nobody is rated yet. Win a quick match to be the first."}
        </p>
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
          {["Rank", "Player", "Games", "Wins", "Rating"].map((heading) => (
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
              {player === you?.player && <span class="tag">You</span>}{" "}
              {provisional && <span class="tag">Provisional</span>}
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
