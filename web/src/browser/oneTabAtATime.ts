// Runs a task in one tab at a time, and lets it see what the task before it put in local storage.
import { ownName } from "./basePath";
import { storedSignal } from "./storage";

/** Local storage may have been cleared since, and would then never show the last task. */
const LONGEST_WAIT_MS = 5000;
const STORE = "lock";
const KEY = "endedAt";

/** Written last, so a tab that sees it also sees all else that the task stored. */
const lastTaskEndedAt = storedSignal<number | null>("lastTaskEndedAt", null);

interface Lock {
  /** When the task before ended. Unlike local storage, IndexedDB shows it to every tab at once. */
  lastEndedAt: number | undefined;
  release: (endedAt: number) => void;
}

export async function inOneTabAtATime<T>(name: string, task: () => Promise<T>): Promise<T> {
  const lock = await lockDatabase(ownName(name)).catch(() => null);
  try {
    if (lock?.lastEndedAt !== undefined) await localStorageShows(lock.lastEndedAt);
    return await task();
  } finally {
    const now = Date.now();
    lastTaskEndedAt.value = now;
    lock?.release(now);
  }
}

async function localStorageShows(endedAt: number): Promise<void> {
  const waitMs = LONGEST_WAIT_MS - Math.abs(Date.now() - endedAt);
  if (waitMs <= 0) return;
  let unsubscribe!: () => void;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, waitMs);
    unsubscribe = lastTaskEndedAt.subscribe((shown) => shown === endedAt && resolve());
  });
  unsubscribe();
}

/** IndexedDB runs one writing transaction at a time. Unlike Web Locks, it exists on plain http. */
function lockDatabase(name: string): Promise<Lock> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(new Error("IndexedDB cannot be opened"));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      transaction.onabort = () => reject(new Error("IndexedDB cannot be written"));
      const store = transaction.objectStore(STORE);
      let endedAt: number | undefined;
      // A transaction ends as soon as it has no request left.
      const keepOpen = () => {
        const reading = store.get(KEY) as IDBRequest<number | undefined>;
        reading.onsuccess = () => {
          resolve({ lastEndedAt: reading.result, release: (at) => (endedAt = at) });
          if (endedAt === undefined) keepOpen();
          else store.put(endedAt, KEY);
        };
      };
      keepOpen();
      opening.result.close();
    };
  });
}
