import { signal, type Signal } from "@preact/signals";

/** A signal that is kept in local storage. Where storage is forbidden, it lasts until a reload. */
export function storedSignal<T>(name: string, initial: T): Signal<T> {
  const key = `parlor.${name}`;
  const value = signal(read(key, initial));
  value.subscribe((latest) => {
    try {
      localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // Storage is full or forbidden.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read(key, initial);
  });
  return value;
}

function read<T>(key: string, initial: T): T {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
  } catch {
    return initial;
  }
}
