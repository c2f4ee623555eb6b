import { useEffect, useState } from "preact/hooks";
import { connection, onPush, request } from "../client/client";
import { navigate } from "../client/router";
import type { Game } from "../games/game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/fields";
import { Spinner } from "../ui/Notice";
import { attempt } from "../ui/toasts";
import { playBots } from "./tables";

const OFFER_BOTS_AFTER_MS = 10_000;

/** Waits in the queue for as long as it is open. */
export function QuickMatch({ game, onClose }: { game: Game; onClose: () => void }) {
  const [seats, setSeats] = useState(Math.max(...game.sizes));
  const [nobodyCame, setNobodyCame] = useState(false);
  const socket = connection.value;

  useEffect(() => {
    if (!socket) return;
    const stopListening = onPush((push) => {
      if (push.type !== "table" || !push.rated) return;
      stopListening();
      navigate(`/t/${push.table}`);
    });
    attempt(socket.request({ type: "quick", game: game.kind, seats }));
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
      {game.sizes.length > 1 && (
        <Segmented
          label="Players"
          choices={game.sizes.map((size) => [size, String(size)])}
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
          <Button class="primary" icon="bot" onClick={() => attempt(playBotsInstead())}>
            Play bots instead
          </Button>
        )}
      </div>
    </Dialog>
  );
}
