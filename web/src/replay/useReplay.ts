import { useEffect, useState } from "preact/hooks";
import { RequestError } from "../client/socket";
import { describeError } from "../errors/describe";
import type { Failure, Replay } from "../protocol/types";

async function fetchPage(id: string, from: number, signal: AbortSignal): Promise<Replay> {
  const response = await fetch(`/api/games/${id}/replay?from=${from}`, { signal }).catch(
    () => null,
  );
  const body: unknown = await response?.json().catch(() => null);
  if (!response || !body) throw new Error("the server cannot be reached: reload to try again");
  if (!response.ok) throw new RequestError(body as Failure);
  return body as Replay;
}

/** A finished game with all its positions. */
export function useReplay(id: string): { replay?: Replay; error?: string } {
  const [loaded, setLoaded] = useState<{ replay?: Replay; error?: string }>({});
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
      (error: unknown) => setLoaded({ error: describeError(error) }),
    );
    return () => controller.abort();
  }, [id]);
  return loaded;
}
