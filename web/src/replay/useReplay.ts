import { useEffect, useState } from "preact/hooks";
import { fetchApi } from "../client/api";
import type { Replay } from "../protocol/types";

async function fetchPage(id: string, from: number, signal: AbortSignal): Promise<Replay> {
  const response = await fetchApi(`/api/games/${id}/replay?from=${from}`, signal);
  return (await response.json()) as Replay;
}

/** A finished game with all its positions. */
export function useReplay(id: string): { replay?: Replay; error?: Error } {
  const [loaded, setLoaded] = useState<{ replay?: Replay; error?: Error }>({});
  useEffect(() => {
    const controller = new AbortController();
    async function load(): Promise<Replay> {
      const replay = await fetchPage(id, 0, controller.signal);
      while (typeof replay.next === "number") {
        const page = await fetchPage(id, replay.next, controller.signal);
        replay.positions.push(...page.positions);
        replay.next = page.next;
      }
      return replay;
    }
    load().then(
      (replay) => setLoaded({ replay }),
      (error: unknown) => setLoaded({ error: error as Error }),
    );
    return () => controller.abort();
  }, [id]);
  return loaded;
}
