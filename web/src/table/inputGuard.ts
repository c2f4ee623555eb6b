import { signal } from "@preact/signals";
import { latestPressPlace, REPEAT_MS } from "../browser/repeatedPresses";
import type { Point } from "../games/common/Spots";

/** About the time that a person needs to see a change and hold back a press. */
const REACTION_MS = 400;
/** Half the width of `.click-blocker`. */
const REPEAT_RADIUS_PX = 32;

/**
 * Stops presses that were meant for controls which have since changed. After the player's own
 * click only that place is blocked, so quick play elsewhere is not slowed down. After a key
 * everything is, because the focus moves on by itself. `repeatedPresses.ts` counts from the press,
 * and this goes on from the server's answer, which may come late.
 */
export class InputGuard {
  readonly blocked = signal<Point | "all" | null>(null);

  private timer: ReturnType<typeof setTimeout> | undefined;

  blocksLatestPress(): boolean {
    const [blocked, press] = [this.blocked.peek(), latestPressPlace()];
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
    this.blocked.value = latestPressPlace() ?? "all";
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
