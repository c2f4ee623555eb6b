import { useEffect } from "preact/hooks";
import { playSound } from "../ui/sound";
import type { SeatView } from "./seatView";

/** A first state shows no new move, and after an undo the turn is not new either. */
export function useSounds({ state, undoneBy }: SeatView, myMove: boolean): void {
  const { seq, seat, history, result } = state;
  const over = !!result;
  /* eslint-disable react-hooks/exhaustive-deps -- only these changes make a sound */
  useEffect(() => {
    if (!history) playSound("move");
  }, [seq]);
  useEffect(() => {
    if (over) playSound("ending");
    else if (myMove && undoneBy === null) playSound("turn");
  }, [over, myMove, seat]);
  /* eslint-enable react-hooks/exhaustive-deps */
}
