import { signal } from "@preact/signals";
import { Popover } from "./Popover";

const SHOWN_MS = 5000;

const toast = signal<{ text: string; kind: "info" | "error" } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string, kind: "info" | "error" = "info"): void {
  toast.value = { text, kind };
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = null), SHOWN_MS);
}

export function Toasts() {
  const shown = toast.value;
  if (!shown) return null;
  return (
    <Popover key={shown} role="alert" class={`toast ${shown.kind}`}>
      {shown.text}
    </Popover>
  );
}
