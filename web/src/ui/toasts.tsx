import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { capitalize } from "./words";

const SHOWN_MS = 5000;

const toast = signal<{ text: string; tone: "note" | "error" } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, tone: "note" | "error" = "note"): void {
  toast.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = null), SHOWN_MS);
}

/** An error as a sentence. */
export function explain(error: unknown): string {
  const message = capitalize(error instanceof Error ? error.message : String(error));
  return /[.!?]$/.test(message) ? message : `${message}.`;
}

/** Lets a task run, and tells the player if it fails. */
export function attempt(task: Promise<unknown>): void {
  task.catch((error: unknown) => notify(explain(error), "error"));
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  const shown = toast.value;
  // Only a popover that opens later can lie above a modal dialog.
  useEffect(() => element.current?.showPopover(), [shown]);
  if (!shown) return null;
  return (
    <div key={shown.text} ref={element} popover="manual" role="alert" class={`toast ${shown.tone}`}>
      {shown.text}
    </div>
  );
}
