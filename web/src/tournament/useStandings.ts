import { useEffect, useState } from "preact/hooks";
import { connection, onPush } from "../client/connection";
import { hasErrorCode } from "../client/socket";
import type { Standings } from "../protocol/types";

const RETRY_MS = 2000;

interface Followed {
  standings?: Standings;
  error?: Error;
  /** Asks at once, so that the player's own change does not wait for the next push. */
  refresh: () => void;
}

/** Keeps a tournament's standings up to date, also on a new connection. */
export function useStandings(tournament: string): Followed {
  const [standings, setStandings] = useState<Standings>();
  const [error, setError] = useState<Error>();
  const [asked, setAsked] = useState(0);
  const socket = connection.value;
  const refresh = () => setAsked((count) => count + 1);

  useEffect(() => {
    if (!socket) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopListening = onPush((push) => {
      if (push.type === "standings_update" && push.tournament === tournament) setStandings(push);
    });
    socket
      .request({ type: "standings", tournament, subscribe: true })
      .then(setStandings, (failure: unknown) => {
        if (hasErrorCode(failure, "unavailable")) timer = setTimeout(refresh, RETRY_MS);
        else if (!hasErrorCode(failure, "offline")) setError(failure as Error);
      });
    return () => {
      clearTimeout(timer);
      stopListening();
      socket
        .request({ type: "standings", tournament, subscribe: false, round: 0 })
        .catch(() => undefined);
    };
  }, [socket, tournament, asked]);

  return { standings, error, refresh };
}
