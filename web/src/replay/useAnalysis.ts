import { useEffect, useState } from "preact/hooks";
import { fetchApi } from "../client/api";
import type { Analysis, AnalysisProgress } from "../protocol/types";

const ASK_AGAIN_MS = 500;

export interface AnalysisRequest {
  analysis?: Analysis;
  /** Set while the server is working on it. */
  progress?: number;
  error?: Error;
  start: () => void;
}

/** A game's analysis. The server begins it only when somebody asks. */
export function useAnalysis(table: string): AnalysisRequest {
  const [state, setState] = useState<Omit<AnalysisRequest, "start">>({});
  const isWaiting = state.progress !== undefined;
  useEffect(() => {
    if (!isWaiting) return;
    const controller = new AbortController();
    async function load(): Promise<Analysis> {
      for (;;) {
        const response = await fetchApi(`/api/games/${table}/analysis`, controller.signal);
        if (response.status === 200) return (await response.json()) as Analysis;
        setState((await response.json()) as AnalysisProgress);
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      }
    }
    load().then(
      (analysis) => setState({ analysis }),
      (error: unknown) => setState({ error: error as Error }),
    );
    return () => controller.abort();
  }, [table, isWaiting]);
  return { ...state, start: () => setState({ progress: 0 }) };
}
