import { useEffect, useState } from "preact/hooks";
import { describeError } from "../errors/describe";
import { useTask } from "../errors/useTask";
import { usualSeats, type Game } from "../games/common/game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SegmentedControl } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { playBots } from "./createTable";
import { useQueue, type Queue } from "./useQueue";

const OFFER_BOTS_AFTER_MS = 10_000;

/** Keeps the player in the queue while this dialog is open. */
export function QuickMatch({ game, onClose }: { game: Game; onClose: () => void }) {
  const [seats, setSeats] = useState(usualSeats(game));
  const [nobodyCame, setNobodyCame] = useState(false);
  const queue = useQueue(game.kind, seats);
  const run = useTask();

  useEffect(() => {
    const timer = setTimeout(() => setNobodyCame(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  async function playBotsInstead() {
    if ((await queue.leave()) === "left") await playBots(game.kind, seats);
  }

  // The dialog keeps its size and its buttons their places, whatever happens to the search.
  return (
    <Dialog title={`Quick match: ${game.title}`} onClose={onClose}>
      <div class="searching" role="status">
        <QueueStatus game={game} queue={queue} seats={seats} nobodyCame={nobodyCame} />
      </div>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label="Players"
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={seats}
          onChange={setSeats}
        />
      )}
      <div class="quick-actions">
        <Button onClick={onClose}>{queue.stopped ? "Back" : "Stop looking"}</Button>
        {(nobodyCame || queue.stopped) && (
          <Button class="primary" icon="bot" onClick={() => run(playBotsInstead)}>
            Play bots instead
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** The usual rules, unless that many players need others. */
function describeRules(game: Game, seats: number): string {
  const options = game.optionsForSeats?.(game.defaultOptions, seats, usualSeats(game));
  const changes = options ? game.describeOptions(options, seats) : [];
  return changes.length > 0
    ? `A rated game with a clock. ${changes.join(", ")}.`
    : "A rated game with the usual rules and a clock.";
}

function QueueStatus(props: { game: Game; queue: Queue; seats: number; nobodyCame: boolean }) {
  const { game, queue, seats, nobodyCame } = props;
  if (queue.stopped) {
    return (
      <>
        <strong>The search has stopped</strong>
        {queue.stopped.error && <p>{describeError(queue.stopped.error)}</p>}
        <Button class="small" icon="again" onClick={queue.rejoin}>
          Look again
        </Button>
      </>
    );
  }
  if (queue.offline) {
    return (
      <>
        <strong>Not connected</strong>
        <p>The search goes on when the connection is back.</p>
      </>
    );
  }
  return (
    <>
      <Spinner label="Searching" />
      <strong>Looking for {seats > 2 ? "opponents" : "an opponent"}</strong>
      <small>{describeRules(game, seats)}</small>
      {nobodyCame && <p>Nobody has come yet. Keep waiting, or play an unrated game now.</p>}
    </>
  );
}
