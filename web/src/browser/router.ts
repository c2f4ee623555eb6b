import { computed, signal } from "@preact/signals";
import { addressOf, pathOf } from "./basePath";

function currentPath(): string {
  return pathOf(location) ?? location.pathname;
}

/** The app's own path, without the one under which a proxy serves it. So is each `to` below. */
export const path = signal(currentPath());

/** Where a code from another device is used. */
export const LINK_PAGE = "/link";

/** The table whose page this is. */
export const tableInAddress = computed(() => {
  const [, section, id] = path.value.split("/");
  return section === "t" && id ? id.toLowerCase() : null;
});

addEventListener("popstate", () => (path.value = currentPath()));

export function navigate(to: string): void {
  history.pushState(null, "", addressOf(to));
  path.value = currentPath();
  scrollTo(0, 0);
}

/** Goes to another page, and leaves the present one out of the browser's history. */
export function redirect(to: string): void {
  history.replaceState(null, "", addressOf(to));
  path.value = currentPath();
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
  const to = link && pathOf(link);
  if (!link || modified || to === null) return;
  if (link.hasAttribute("download") || link.target) return;
  event.preventDefault();
  navigate(to + link.search + link.hash);
}
