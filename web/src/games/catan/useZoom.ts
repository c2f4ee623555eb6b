import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../common/Spots";
import { RADIUS } from "./geometry";

/** Neighbouring corners that are closer than this on the screen are too close for a finger. */
const FINGER_PX = 44;

export interface Zoom {
  zoomed: boolean;
  /** For the element that scrolls, whose last child is the board. */
  ref: RefObject<HTMLDivElement | null>;
  /** Lasts until it is toggled again. */
  toggle: () => void;
  /** Lasts for the present choice, and keeps `point` under the finger. */
  zoomForTap: (point: Point) => void;
}

/** `choice` changes when the player has chosen a place, or has other places to choose from. */
export function useZoom(choice: string): Zoom {
  const ref = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<{ until?: string } | null>(null);
  if (zoom?.until !== undefined && zoom.until !== choice) setZoom(null);
  const zoomed = zoom !== null && (zoom.until ?? choice) === choice;
  /** A point of the board, and where it was on the screen before the zoom. */
  const anchor = useRef<{ point: Point; before: Point } | null>(null);

  useLayoutEffect(() => {
    const view = ref.current;
    if (!zoomed || !view) return;
    if (anchor.current) {
      const { point, before } = anchor.current;
      const after = onScreen(view, point);
      view.scrollBy(after.x - before.x, after.y - before.y);
    } else {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = view;
      view.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
    }
    anchor.current = null;
  }, [zoomed]);

  function zoomForTap(point: Point) {
    if (zoomed || !ref.current) return;
    const before = onScreen(ref.current, point);
    const neighbour = onScreen(ref.current, { x: point.x + RADIUS, y: point.y });
    if (neighbour.x - before.x >= FINGER_PX) return;
    anchor.current = { point, before };
    setZoom({ until: choice });
  }

  return { zoomed, ref, toggle: () => setZoom(zoomed ? null : {}), zoomForTap };
}

function onScreen(view: HTMLElement, { x, y }: Point): Point {
  const board = view.lastElementChild as SVGSVGElement;
  return new DOMPoint(x, y).matrixTransform(board.getScreenCTM() ?? undefined);
}
