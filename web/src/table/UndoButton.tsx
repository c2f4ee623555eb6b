import { toastOnError } from "../errors/toastOnError";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import type { TableSession } from "./session";

const NOTHING_TO_UNDO =
  "Nothing to undo. A move is final once a die, a card, the clock or another player comes between.";

/** It lies over the prompt's corner and is there all game, so it moves nothing and never moves. */
export function UndoButton({ session, table }: { session: TableSession; table: TableInfo }) {
  const state = session.undoable.value;
  const shared = session.ownSeats.value.length > 1;
  const name = shared && typeof state?.seat === "number" ? nameAt(table, state.seat) : null;
  return (
    <Button
      class={classes("undo", shared && "named")}
      icon="undo"
      label={name === null ? "Undo" : `Undo ${name}'s move`}
      whyNot={table.paused_by ? "The game is paused." : !state && NOTHING_TO_UNDO}
      onClick={() => state && toastOnError(session.undo(state))}
    >
      <span class="undo-text">
        <span class="undo-word">Undo</span>
        {name !== null && <bdi>{name}</bdi>}
      </span>
    </Button>
  );
}
