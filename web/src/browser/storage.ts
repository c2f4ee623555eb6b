import { signal, type Signal } from "@preact/signals";
import { ownName } from "./basePath";

export interface StoredSignal<T> extends Signal<T> {
  key: string;
  /** Reads storage now, because the event for another tab's change may come late. */
  refresh(): void;
}

/** A signal that is kept in local storage. Where storage is forbidden, it lasts until a reload. */
export function storedSignal<T>(name: string, initial: T): StoredSignal<T> {
  const key = ownName(name);
  // What storage is known to hold. It is never written back, because another tab may have
  // stored something newer since.
  let stored = read(key);
  const value = signal(parse(stored, initial));
  value.subscribe((latest) => {
    const json = JSON.stringify(latest);
    if (json === stored || (stored === "null" && latest === initial)) return;
    try {
      localStorage.setItem(key, json);
      stored = json;
    } catch {
      // Storage is full or forbidden.
    }
  });
  function refresh() {
    const json = read(key);
    if (json === stored) return;
    stored = json;
    value.value = parse(json, initial);
  }
  addEventListener("storage", (event) => event.key === key && refresh());
  return Object.assign(value, { key, refresh });
}

function read(key: string): string {
  try {
    return localStorage.getItem(key) ?? "null";
  } catch {
    return "null";
  }
}

function parse<T>(json: string, initial: T): T {
  try {
    return (JSON.parse(json) as T | null) ?? initial;
  } catch {
    return initial;
  }
}
