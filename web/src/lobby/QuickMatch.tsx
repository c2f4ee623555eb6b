import { useEffect, useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { connection, onPush, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import type { Game } from "../games/common/game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SegmentedControl } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { playBots } from "./createTable";

const OFFER_BOTS_AFTER_MS = 10_000;

/** Keeps the player in the queue while this dialog is open. */
export function QuickMatch({ game, onClose }: { game: Game; onClose: () => void }) {
  const [seats, setSeats] = useState(Math.max(...game.seatCounts));
  const [nobodyCame, setNobodyCame] = useState(false);
  const socket = connection.value;

  useEffect(() => {
    if (!socket) return;
    const stopListening = onPush((push) => {
      if (push.type !== "table" || !push.rated) return;
      stopListening();
      navigate(`/t/${push.table}`);
    });
    toastOnError(socket.request({ type: "quick", game: game.kind, seats }));
    return () => {
      // A match made just before the cancellation still seats the player, so listen until then.
      void socket.request({ type: "quick", cancel: true }).then(stopListening, stopListening);
    };
  }, [socket, game, seats]);

  useEffect(() => {
    const timer = setTimeout(() => setNobodyCame(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  async function playBotsInstead() {
    await request({ type: "quick", cancel: true });
    await playBots(game.kind, seats);
  }

  return (
    <Dialog title={`Quick match: ${game.title}`} onClose={onClose}>
      <div class="searching">
        <Spinner label="Searching" />
        <strong>Looking for {seats > 2 ? "opponents" : "an opponent"}</strong>
        <small>A rated game with the usual rules and a clock.</small>
      </div>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label="Players"
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={seats}
          onChange={setSeats}
        />
      )}
      <div role="status">
        {nobodyCame && (
          <p class="callout">Nobody has come yet. Keep waiting, or play an unrated game now.</p>
        )}
      </div>
      <div class="dialog-actions">
        <Button onClick={onClose}>Stop looking</Button>
        {nobodyCame && (
          <Button class="primary" icon="bot" onClick={() => toastOnError(playBotsInstead())}>
            Play bots instead
          </Button>
        )}
      </div>
    </Dialog>
  );
}
