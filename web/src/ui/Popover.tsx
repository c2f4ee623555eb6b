import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  class: string;
  role: "alert" | "status";
  children: ComponentChildren;
}

/** A message above the page. Only a popover that opens later can lie above a modal dialog. */
export function Popover({ children, ...attributes }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.showPopover(), []);
  return (
    <div ref={element} popover="manual" {...attributes}>
      {children}
    </div>
  );
}
