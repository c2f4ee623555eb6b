import { useLayoutEffect } from "preact/hooks";
import { setQuery } from "../browser/router";

/** Browsers limit how often the address may change, and dragging the slider would exceed that. */
const SETTLE_MS = 150;

/** Keeps `?at=` on the move that is shown, so that a reload or a copied address opens it. */
export function useMoveInAddress(at: number): void {
  // A layout effect is cleaned up at once, so the timer never changes the next page's address.
  useLayoutEffect(() => {
    const timer = setTimeout(() => setQuery(at === 0 ? "" : `?at=${at}`), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at]);
}
