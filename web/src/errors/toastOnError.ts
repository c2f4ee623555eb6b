import type { Game } from "../games/common/game";
import { showToast } from "../ui/toasts";
import { describeError } from "./describe";

/** Lets a task run, and tells the player if it fails. */
export function toastOnError(task: Promise<unknown>, game?: Game): void {
  task.catch((error: unknown) => showToast(describeError(error, game), "error"));
}
