// Locks that all tabs of this browser share.
import { ownName } from "./basePath";

/** Browsers have Web Locks only for https and localhost. */
function webLocks(): LockManager | undefined {
  return (navigator as Partial<Navigator>).locks;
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
