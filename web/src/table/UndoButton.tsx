import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
import { nameAt } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import type { TableSession } from "./session";

/** It lies over the prompt's corner and is there all game, so it moves nothing and never moves. */
export function UndoButton({ session, table }: { session: TableSession; table: TableInfo }) {
  const state = session.undoable.value;
  const shared = session.ownSeats.value.length > 1;
  const name = shared && typeof state?.seat === "number" ? nameAt(table, state.seat) : null;
  return (
    <Button
      class={classes("undo", shared && "named")}
      icon="undo"
      label={name === null ? t("undo.label") : t("undo.name", { name })}
      whyNot={table.paused_by ? t("pause.isPaused") : !state && t("undo.nothing")}
      onClick={() => state && toastOnError(session.undo(state))}
    >
      <span class="undo-text">
        <span class="undo-word">{t("undo.button")}</span>
        {name !== null && <bdi>{name}</bdi>}
      </span>
    </Button>
  );
}
