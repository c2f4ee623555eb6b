import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { connection, me, onPush, request } from "../client/connection";
import { myTables } from "../client/myTables";
import { hasErrorCode, RequestError } from "../client/socket";
import type { GameKind } from "../protocol/types";

export interface Queue {
  /** Set once the player is out of the queue. It has an error unless they left it themselves. */
  stopped: { error?: Error } | null;
  offline: boolean;
  rejoin: () => void;
  /** A match may be made before the server hears of it. That table is then opened. */
  leave: () => Promise<"left" | "matched">;
}

const WAIT_FOR_TABLE_MS = 10_000;

/** A cancellation that comes after the match is refused, and the player keeps the seat. */
function isTooLate(error: unknown): boolean {
  return hasErrorCode(error, "wrong_status");
}

/** `welcome` has the tables before `mine` does, and `mine` has those that came after `welcome`. */
function ratedTables(): string[] {
  return [...(me.peek()?.tables ?? []), ...(myTables.peek() ?? [])]
    .filter(({ rated }) => rated)
    .map(({ table }) => table);
}

/** Keeps the player in the quick match queue, also on a new connection, and opens the match. */
export function useQueue(game: GameKind, seats: number): Queue {
  const [stopped, setStopped] = useState<Queue["stopped"]>(null);
  const matched = useRef(false);
  /** The player's rated games from before this search. */
  const earlier = useRef<string[] | null>(null);
  const socket = connection.value;

  useEffect(() => {
    if (!socket || stopped) return;
    const open = (table: string) => {
      if (!matched.current) navigate(`/t/${table}`);
      matched.current = true;
    };
    const known = (earlier.current ??= ratedTables());
    // The push for a match is lost if the connection was.
    const missed = ratedTables().find((table) => !known.includes(table));
    if (missed) {
      open(missed);
      return;
    }

    const stopListening = onPush((push) => {
      if (push.type === "table" && push.rated && !known.includes(push.table)) open(push.table);
      if (push.type === "error") setStopped({ error: new RequestError(push) });
    });
    socket.request({ type: "quick", game, seats }).catch((error: unknown) => {
      if (!hasErrorCode(error, "offline")) setStopped({ error: error as Error });
    });
    return () => {
      // A match made just before the cancellation still seats the player, so listen until then.
      void socket.request({ type: "quick", cancel: true }).then(stopListening, (error: unknown) => {
        const pushIsToCome = isTooLate(error) && !matched.current;
        setTimeout(stopListening, pushIsToCome ? WAIT_FOR_TABLE_MS : 0);
      });
    };
  }, [socket, game, seats, stopped]);

  return {
    stopped,
    offline: !socket,
    rejoin() {
      // Another window may have been matched meanwhile.
      earlier.current = null;
      setStopped(null);
    },
    async leave() {
      try {
        await request({ type: "quick", cancel: true });
      } catch (error) {
        if (isTooLate(error)) return "matched";
        throw error;
      }
      if (matched.current) return "matched";
      setStopped((before) => before ?? {});
      return "left";
    },
  };
}
