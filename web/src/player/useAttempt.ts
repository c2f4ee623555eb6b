import { useRef, useState } from "preact/hooks";

interface Attempt {
  busy: boolean;
  error: Error | null;
  /** Does nothing while the last task still runs. */
  run: (task: () => Promise<void>) => void;
}

/** Like `useTask`, for a form that shows its error itself. */
export function useAttempt(): Attempt {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Attempt, "run">>({ busy: false, error: null });
  function finish(error: Error | null) {
    running.current = false;
    setState({ busy: false, error });
  }
  return {
    ...state,
    run(task) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true, error: null });
      task().then(
        () => finish(null),
        (error: unknown) => finish(error as Error),
      );
    },
  };
}
