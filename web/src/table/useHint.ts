import { useState } from "preact/hooks";
import { me, request } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";
import type { Scene } from "../games/common/game";
import { occupants } from "../protocol/table";
import type { State, TableInfo } from "../protocol/types";

export function allowsHints(table: TableInfo): boolean {
  const player = me.value;
  if (!player || player.no_hints || table.rated || table.tournament) return false;
  const seats = occupants(table);
  const hasOthers = seats.some((seat) => seat.player && seat.player !== player.player);
  return !hasOthers && seats.some((seat) => !seat.player);
}

/** The server writes an action's fields in another order in a hint than in `legal`. */
function inOneForm(action: unknown): string {
  return JSON.stringify(action, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
      : value,
  );
}

interface Hint {
  suggestion: Scene["suggestion"];
  isThinking: boolean;
  ask: () => void;
  /** Keeps the rest of the hint for the next state, if the player has followed it. */
  onAct: (actions: unknown[]) => void;
}

export function useHint({ table, seq, seat }: State): Hint {
  const [hint, setHint] = useState<{ seq: number; seat: number; actions: unknown[] }>();
  const [isThinking, setThinking] = useState(false);
  const current = hint?.seq === seq && hint.seat === seat ? hint : undefined;
  return {
    suggestion: current,
    isThinking,
    ask() {
      if (isThinking || current) return;
      setThinking(true);
      const asked = request({ type: "hint", table, seat }).then(setHint);
      toastOnError(asked.finally(() => setThinking(false)));
    },
    onAct(actions) {
      const rest = current?.actions.slice(actions.length) ?? [];
      const followed = inOneForm(actions) === inOneForm(current?.actions.slice(0, actions.length));
      if (current && followed && rest.length > 0) {
        setHint({ seq: seq + 1, seat: current.seat, actions: rest });
      }
    },
  };
}
