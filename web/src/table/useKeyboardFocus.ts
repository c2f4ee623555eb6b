import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const NEXT = "[data-next]";
/** The focus is never moved out of these. */
const KEEPS_FOCUS = "dialog, header, .sidebar, .spot";

function addsNextControl({ addedNodes }: MutationRecord): boolean {
  return [...addedNodes].some(
    (node) => node instanceof Element && (node.matches(NEXT) || node.querySelector(NEXT)),
  );
}

/**
 * A move removes the control that made it, which would send a keyboard player back to the top of
 * the page. Then, and when new choices appear, the first control marked `data-next` gets the focus.
 */
export function useKeyboardFocus(container: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = container.current;
    if (!root) return;
    let byKeyboard = false;
    const onInput = (event: Event) => (byKeyboard = event.type === "keydown");
    const observer = new MutationObserver((changes) => {
      const focused = document.activeElement;
      if (!byKeyboard || focused?.closest(KEEPS_FOCUS)) return;
      if (focused === document.body || changes.some(addsNextControl)) {
        root.querySelector<HTMLElement>(NEXT)?.focus();
      }
    });
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ["data-next"] });
    addEventListener("keydown", onInput, true);
    addEventListener("pointerdown", onInput, true);
    return () => {
      observer.disconnect();
      removeEventListener("keydown", onInput, true);
      removeEventListener("pointerdown", onInput, true);
    };
  }, [container]);
}
