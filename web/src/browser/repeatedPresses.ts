// Makes a double click, a second tap or a repeated Enter do one thing, anywhere on the page.
// The second press is dropped whatever it lands on, because the first may have changed the page.

export const REPEAT_MS = 500;
/** How far apart two taps at one place can land. */
const SAME_PLACE_PX = 24;
/** Marks a control that is meant to be pressed several times in a row, such as a stepper. */
const REPEATABLE = "[data-repeatable]";
/** Marks something that has only just appeared, so that no key press can be meant for it. */
const APPEARING = "[data-appearing]";
const CONTROL = "a, button, input, label, [role=button]";

interface Press {
  at: number;
  control: Element | null;
  /** Absent for a key. */
  place?: { x: number; y: number };
}

/** The latest press that was let through. */
let previous: Press | null = null;
/** Whether the latest touch or key press is a repeat. Its `click` comes later. */
let repeated = false;
let pointerType = "mouse";
let handling = false;

/** Whether the page is now changing as the direct result of a press. */
export function isHandlingPress(): boolean {
  return handling;
}

/** Where the latest press that counted was made, or null if it was a key. */
export function latestPressPlace(): { x: number; y: number } | null {
  return previous?.place ?? null;
}

export function ignoreRepeatedPresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
  // Text can change without a key, as by pasting, and Enter is then a new press.
  addEventListener("beforeinput", () => (previous = null), true);
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function mayRepeat(event: Event): boolean {
  return closest(event, REPEATABLE) !== null && closest(event, CONTROL) === previous?.control;
}

function isSoon(event: Event): boolean {
  return previous !== null && event.timeStamp - previous.at < REPEAT_MS;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Browsers count the clicks of a mouse, but count taps only when they are very fast. */
function onPointerDown(event: PointerEvent): void {
  const place = previous?.place;
  const near =
    place && Math.hypot(event.clientX - place.x, event.clientY - place.y) < SAME_PLACE_PX;
  repeated = event.pointerType !== "mouse" && near === true && isSoon(event);
  pointerType = event.pointerType;
}

function onKeyDown(event: KeyboardEvent): void {
  const typing = closest(event, "input:not([type]), textarea") !== null;
  if (event.key !== "Enter" && (event.key !== " " || typing)) {
    previous = null;
    repeated = false;
  } else if (event.repeat) {
    if (!mayRepeat(event)) drop(event);
  } else {
    const again = isSoon(event) && !previous?.place && !mayRepeat(event);
    repeated = again || closest(event, APPEARING) !== null;
    if (repeated) drop(event);
    else accept(event);
  }
}

function onClick(event: MouseEvent): void {
  const doubleClick = pointerType === "mouse" && event.detail > 1;
  if ((repeated || doubleClick) && !mayRepeat(event)) drop(event);
  else if (event.detail > 0) accept(event, { x: event.clientX, y: event.clientY });
  else markHandling();
  repeated = false;
}

function accept(event: Event, place?: Press["place"]): void {
  previous = { at: event.timeStamp, control: closest(event, CONTROL), place };
  markHandling();
}

function markHandling(): void {
  handling = true;
  setTimeout(() => (handling = false));
}
