import { me, request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { TimeLeft } from "../games/common/Prompt";
import { t } from "../i18n";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { describePause } from "./absence";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  table: TableInfo;
}

/** Replaces the prompt while the host has paused the game. */
export function PausedPrompt({ session, table }: Props) {
  const run = useTask();
  const byMe = table.paused_by === me.value?.player && session.ownSeats.value.length < 2;
  const mayResume = session.isHost.value || session.mySeats.value.length > 0;
  function resume() {
    session.guard.onLocalPress();
    run(() => request({ type: "unpause", table: table.table }));
  }
  return (
    <>
      <Icon name="pause" />
      <p role="status">{byMe ? t("pause.byYou") : describePause(table)}</p>
      {mayResume && (
        <Button class="primary" next onClick={resume}>
          {t("pause.resume")}
        </Button>
      )}
      {typeof table.paused_clock_ms === "number" && <TimeLeft ms={table.paused_clock_ms} stopped />}
    </>
  );
}
