import { useEffect, useState } from "preact/hooks";

/** Draws the component again each second, for a countdown. */
export function useEverySecond(): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
}
