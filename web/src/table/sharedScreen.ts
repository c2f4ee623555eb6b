import { batch, signal } from "@preact/signals";
import type { Game } from "../games/common/game";
import type { State } from "../protocol/types";

/**
 * Which of a page's seats is shown. A hand is uncovered only by `uncover`, and is covered again
 * as soon as the screen should go to somebody else, or to nobody.
 */
export class SharedScreen {
  /** The seat that should have the screen, or null while the game waits for none of them. */
  readonly next = signal<number | null>(null);
  readonly shown = signal<number | null>(null);
  readonly covered = signal(true);

  uncover(seat: number): void {
    batch(() => {
      this.shown.value = seat;
      this.covered.value = false;
    });
  }

  cover(): void {
    batch(() => {
      this.shown.value = this.next.value ?? this.shown.value;
      this.covered.value = true;
    });
  }

  /** Takes the states of one step, one for each seat that a person plays at this screen. */
  update(states: State[], game: Pick<Game, "awaitsAnswer">): void {
    const shown = this.shown.value;
    const next = nextSeat(states, shown, game);
    const movesOn = next !== this.next.value && next !== shown;
    this.next.value = next;
    if (!states.some(({ seat }) => seat === shown)) {
      this.shown.value = states[0]?.seat ?? null;
      this.cover();
    } else if (movesOn) {
      this.cover();
    }
  }
}

/** First a seat that is asked out of turn, then one that is due. Among equals the shown one stays. */
function nextSeat(
  states: State[],
  shown: number | null,
  game: Pick<Game, "awaitsAnswer">,
): number | null {
  const isDue = ({ due, seat }: State) => due.some((one) => one === seat);
  const isAsked = (state: State) =>
    !isDue(state) && state.legal.length > 0 && (game.awaitsAnswer?.(state.legal) ?? true);
  const asked = states.filter(isAsked);
  const seats = (asked.length > 0 ? asked : states.filter(isDue)).map(({ seat }) => seat);
  return seats.includes(shown) ? shown : (seats[0] ?? null);
}
