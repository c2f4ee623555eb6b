import { signal } from "@preact/signals";
import type { Point } from "../games/common/Spots";

/** Counted from the answer, so that it also covers a second press just after a slow round trip. */
const REPEAT_MS = 500;
/** About the time that a person needs to see a change and hold back a press. */
const REACTION_MS = 400;
/** Half the width of `.click-blocker`. */
const REPEAT_RADIUS_PX = 32;

/**
 * Stops presses that were meant for controls which have since changed. After the player's own
 * click only that place is blocked, so quick play elsewhere is not slowed down. After a key
 * everything is, because the focus moves on by itself. Unlike `repeatedPresses.ts`, this counts
 * from the server's answer, which may come late.
 */
export class InputGuard {
  readonly blocked = signal<Point | "all" | null>(null);

  /** Null for a key. */
  private latestPress: Point | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Records presses until the returned function is called. */
  listen(): () => void {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const onPointer = ({ clientX: x, clientY: y }: MouseEvent) => (this.latestPress = { x, y });
    addEventListener("pointerdown", onPointer, options);
    addEventListener("keydown", () => (this.latestPress = null), options);
    return () => stop.abort();
  }

  blocksLatestPress(): boolean {
    const [blocked, press] = [this.blocked.peek(), this.latestPress];
    if (blocked === null || blocked === "all") return blocked === "all";
    return (
      press !== null && Math.hypot(press.x - blocked.x, press.y - blocked.y) < REPEAT_RADIUS_PX
    );
  }

  /** Keeps a blocked key from pressing a control of the game. */
  filterKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.target instanceof Element && event.target.closest(".sidebar, input")) return;
    if (this.blocked.peek() !== "all") return;
    event.preventDefault();
    event.stopPropagation();
  }

  onAct(): void {
    clearTimeout(this.timer);
    this.blocked.value = this.latestPress ?? "all";
  }

  onAnswer(): void {
    this.unblockAfter(REPEAT_MS);
  }

  /** For a press that changes the controls without asking the server. */
  onLocalPress(): void {
    this.onAct();
    this.onAnswer();
  }

  /** For a change that the player did not cause. */
  onControlsChanged(): void {
    this.blocked.value = "all";
    this.unblockAfter(REACTION_MS);
  }

  private unblockAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.blocked.value = null), ms);
  }
}
