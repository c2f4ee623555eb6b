import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

const NEAR_END_PX = 40;

/** A list that scrolls to its end as it grows, unless the reader has scrolled back. */
export function ScrollingLog({ label, children }: { label: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = useCallback(() => {
    if (following.current) element.current?.scrollTo(0, element.current.scrollHeight);
  }, []);
  useLayoutEffect(follow);
  // A phone that is turned, or a notice above the list, changes its size without a new line.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [follow]);
  return (
    <div
      ref={element}
      class="scrolling-log"
      role="log"
      aria-label={label}
      tabindex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {children}
    </div>
  );
}
