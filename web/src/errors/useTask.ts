import { useRef } from "preact/hooks";
import { toastOnError } from "./toastOnError";

/**
 * A function that starts a task and tells the player if it fails. It does nothing while its last
 * task still runs, so that pressing again on a slow network sends no second request.
 */
export function useTask(): (task: () => Promise<unknown>) => void {
  const running = useRef(false);
  return (task) => {
    if (running.current) return;
    running.current = true;
    toastOnError(task().finally(() => (running.current = false)));
  };
}
