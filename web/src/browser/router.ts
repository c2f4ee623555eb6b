import { computed, signal } from "@preact/signals";

export const path = signal(location.pathname);

/** Where a code from another device is used. */
export const LINK_PAGE = "/link";

/** The table whose page this is. */
export const tableInAddress = computed(() => {
  const [, section, id] = path.value.split("/");
  return section === "t" && id ? id.toLowerCase() : null;
});

addEventListener("popstate", () => (path.value = location.pathname));

export function navigate(address: string): void {
  history.pushState(null, "", address);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Goes to another page, and leaves the present one out of the browser's history. */
export function redirect(address: string): void {
  history.replaceState(null, "", address);
  path.value = location.pathname;
  scrollTo(0, 0);
}

export function queryParameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** Changes the query without a new entry in the browser's history. */
export function setQuery(query: string): void {
  history.replaceState(null, "", location.pathname + query);
}

/** Follows the app's own links without loading the page again. */
export function onLinkClick(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin) return;
  if (link.hasAttribute("download") || link.target) return;
  event.preventDefault();
  navigate(link.href);
}
