// The path under which a proxy serves the app, as in https://example.org/games.

/** The server writes the path of its `--public-url` into the page. */
function readBasePath(): string {
  const root = document.querySelector<HTMLMetaElement>("meta[name=app-root]")?.content ?? "/";
  // Somebody who goes past the proxy finds the app at the root too.
  return `${location.pathname}/`.startsWith(root) ? root.slice(0, -1) : "";
}

const basePath = readBasePath();

/** The address of one of the app's own paths, such as `/history`. */
export function addressOf(path: string): string {
  return basePath + path;
}

/** The app's own path in an address, or null if that leads out of the app. */
export function pathOf({ origin, pathname }: { origin: string; pathname: string }): string | null {
  if (origin !== location.origin || !`${pathname}/`.startsWith(`${basePath}/`)) return null;
  return pathname.slice(basePath.length) || "/";
}

/** A name in the browser's storage or locks, which servers under one origin must not share. */
export function ownName(name: string): string {
  return `parlor${basePath}.${name}`;
}
