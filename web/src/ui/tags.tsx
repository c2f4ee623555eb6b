// What the tags of messages stand for.
import type { ComponentChildren } from "preact";

export const b = (inner: ComponentChildren) => <b>{inner}</b>;
export const strong = (inner: ComponentChildren) => <strong>{inner}</strong>;
export const asCode = (inner: ComponentChildren) => <code>{inner}</code>;

export function span(className?: string) {
  return (inner: ComponentChildren) => <span class={className}>{inner}</span>;
}
