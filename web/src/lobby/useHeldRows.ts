// Keeps the rows of a live list from changing meaning under the pointer.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableInfo } from "../protocol/types";

/** A tap that lands this soon after a row took another's place was meant for the other. */
const SETTLING_MS = 500;

/**
 * The rows to show in `list`. They stay as they were while the mouse is on an element for which
 * `holds` is true, and while the keyboard's focus is on a row.
 */
export function useHeldRows<T extends TableInfo>(
  latest: T[],
  list: RefObject<HTMLElement | null>,
  holds: (target: Element, list: HTMLElement) => boolean,
): T[] {
  const [held, setHeld] = useState<T[] | null>(null);
  const rows = held ?? latest;
  const shown = useRef(rows);
  /** When each table last took the place of another. */
  const movedAt = useRef(new Map<string, number>());

  useLayoutEffect(() => {
    rows.forEach(({ table }, index) => {
      const before = shown.current[index]?.table ?? table;
      if (before !== table) movedAt.current.set(table, performance.now());
    });
    shown.current = rows;
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const hold = (wanted: boolean) => setHeld(wanted ? shown.current : null);
    const rowOf = ({ target }: Event) =>
      target instanceof Element && list.current?.contains(target)
        ? target.closest<HTMLElement>("[data-table]")
        : null;
    let mistapped = false;

    const onMove = ({ pointerType, target }: PointerEvent) => {
      if (pointerType !== "mouse" || !list.current) return;
      hold(target instanceof Element && holds(target, list.current));
    };
    const onDown = (event: PointerEvent) => {
      const moved = movedAt.current.get(rowOf(event)?.dataset.table ?? "") ?? -Infinity;
      mistapped = event.pointerType !== "mouse" && performance.now() - moved < SETTLING_MS;
    };
    const onClick = (event: MouseEvent) => {
      if (mistapped) {
        event.preventDefault();
        event.stopPropagation();
      } else if (!rowOf(event)) hold(false);
      mistapped = false;
    };
    addEventListener("pointermove", onMove, options);
    addEventListener("pointerout", (event) => event.relatedTarget ?? hold(false), options);
    addEventListener("pointerdown", onDown, options);
    addEventListener("click", onClick, options);
    addEventListener("keyup", (event) => event.key === "Tab" && hold(!!rowOf(event)), options);
    addEventListener("blur", () => hold(false), { signal: listening.signal });
    return () => listening.abort();
  }, [list, holds]);

  return rows;
}
