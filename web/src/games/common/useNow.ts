import { useEffect, useState } from "preact/hooks";

/** `performance.now`, with a new render at least every `everyMs`. */
export function useNow(everyMs: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return performance.now();
}
