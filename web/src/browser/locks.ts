// Locks that all tabs of this browser share.
import { ownName } from "./basePath";

/** Browsers have Web Locks only for https and localhost. */
function webLocks(): LockManager | undefined {
  return (navigator as Partial<Navigator>).locks;
}

export async function inOneTabAtATime<T>(name: string, task: () => Promise<T>): Promise<T> {
  const locks = webLocks();
  if (locks) return locks.request(ownName(name), task);
  const release = await lockDatabase(ownName(name)).catch(() => null);
  try {
    return await task();
  } finally {
    release?.();
  }
}

/** IndexedDB also exists on plain http, and runs one writing transaction at a time. */
function lockDatabase(name: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lock");
    opening.onerror = () => reject(new Error("IndexedDB cannot be opened"));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("lock", "readwrite");
      transaction.onabort = () => reject(new Error("IndexedDB cannot be written"));
      let held = true;
      // A transaction ends as soon as it has no request left.
      const keepOpen = () => {
        transaction.objectStore("lock").count().onsuccess = () => {
          resolve(() => (held = false));
          if (held) keepOpen();
        };
      };
      keepOpen();
      opening.result.close();
    };
  });
}

export interface HeldLock {
  /** False if another tab had the lock. */
  acquired: Promise<boolean>;
  release: () => void;
}

/** Takes a lock unless another tab has it. It is also released when the tab closes. */
export function tryLock(name: string, mode: LockMode = "exclusive"): HeldLock {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const acquired = new Promise<boolean>((resolve) => {
    const locks = webLocks();
    if (!locks) resolve(true);
    locks
      ?.request(ownName(name), { mode, ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && released;
      })
      .catch(() => resolve(true));
  });
  return { acquired, release };
}

export async function isLocked(name: string): Promise<boolean> {
  const state = await webLocks()?.query();
  return state?.held?.some((lock) => lock.name === ownName(name)) ?? false;
}
