import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const SHOWN_MS = 5000;

const toast = signal<{ text: string; kind: "info" | "error" } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string, kind: "info" | "error" = "info"): void {
  toast.value = { text, kind };
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = null), SHOWN_MS);
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  const shown = toast.value;
  // Only a popover that opens later can lie above a modal dialog.
  useEffect(() => element.current?.showPopover(), [shown]);
  if (!shown) return null;
  return (
    <div key={shown.text} ref={element} popover="manual" role="alert" class={`toast ${shown.kind}`}>
      {shown.text}
    </div>
  );
}
