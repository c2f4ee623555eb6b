import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** What the page calls itself. The tab's title also tells of waiting turns. */
export const pageTitle = signal<string | null>(null);

export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}
