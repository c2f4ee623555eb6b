import { useEffect, useState } from "preact/hooks";
import { describeError } from "../errors/describe";
import { useTask } from "../errors/useTask";
import { usualSeats, type Game } from "../games/common/game";
import { t } from "../i18n";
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
    <Dialog title={t("quick.title", { game: game.title })} onClose={onClose}>
      <div class="searching" role="status">
        <QueueStatus game={game} queue={queue} seats={seats} nobodyCame={nobodyCame} />
      </div>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label={t("common.players")}
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={seats}
          onChange={setSeats}
        />
      )}
      <div class="quick-actions">
        <Button onClick={onClose}>{queue.stopped ? t("common.back") : t("quick.stop")}</Button>
        {(nobodyCame || queue.stopped) && (
          <Button class="primary" icon="bot" onClick={() => run(playBotsInstead)}>
            {t("quick.playBots")}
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
    ? t("quick.changedRules", { changes: changes.join(", ") })
    : t("quick.usualRules");
}

function QueueStatus(props: { game: Game; queue: Queue; seats: number; nobodyCame: boolean }) {
  const { game, queue, seats, nobodyCame } = props;
  if (queue.stopped) {
    return (
      <>
        <strong>{t("quick.stopped")}</strong>
        {queue.stopped.error && <p>{describeError(queue.stopped.error)}</p>}
        <Button class="small" icon="again" onClick={queue.rejoin}>
          {t("quick.again")}
        </Button>
      </>
    );
  }
  if (queue.offline) {
    return (
      <>
        <strong>{t("quick.offline")}</strong>
        <p>{t("quick.offlineHelp")}</p>
      </>
    );
  }
  return (
    <>
      <Spinner label={t("quick.searching")} />
      <strong>{t("quick.looking", { opponents: seats - 1 })}</strong>
      <small>{describeRules(game, seats)}</small>
      {nobodyCame && <p>{t("quick.nobody")}</p>}
    </>
  );
}
