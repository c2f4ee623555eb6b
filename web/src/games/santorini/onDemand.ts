// Tables that the lobby does not need. Each is fetched when it is first drawn from.
import { signal } from "@preact/signals";
import type { Pairings } from "./pairings";

/** A component that calls the result gets undefined at first, and is drawn again with the value. */
function onDemand<T>(load: () => Promise<T>): () => T | undefined {
  const loaded = signal<T>();
  let requested = false;
  return () => {
    if (!requested) {
      requested = true;
      load().then(
        (value) => (loaded.value = value),
        // The game can be played without it, so a failure only allows another try.
        () => (requested = false),
      );
    }
    return loaded.value;
  };
}

export const iconTable = onDemand(async () => (await import("./icons")).ICONS);

export const pairingTable = onDemand<Pairings>(
  async () => (await import("./pairings.json")).default,
);
