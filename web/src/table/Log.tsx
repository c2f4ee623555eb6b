import { useMemo, useState } from "preact/hooks";
import { games } from "../games";
import type { Scene } from "../games/common/game";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { ScrollingLog } from "./ScrollingLog";

const EVENTS_PER_PAGE = 80;

export function Log({ scene: { log, table } }: { scene: Scene }) {
  const [pages, setPages] = useState(1);
  const first = Math.max(0, log.length - pages * EVENTS_PER_PAGE);
  return (
    <section class="panel log secret">
      <h2>Log</h2>
      <ScrollingLog label="Log">
        {log.length === 0 && <p class="muted">Moves will be listed here.</p>}
        {first > 0 && (
          <Button class="quiet small" onClick={() => setPages(pages + 1)}>
            Show earlier moves
          </Button>
        )}
        {log.slice(first).map((event, index) => (
          <Line key={first + index} event={event} table={table} />
        ))}
      </ScrollingLog>
    </section>
  );
}

function Line({ event, table }: { event: unknown; table: TableInfo }) {
  return useMemo(() => {
    const line = games[table.game].describeEvent(event, table);
    return line ? <p>{line}</p> : null;
  }, [event, table]);
}
