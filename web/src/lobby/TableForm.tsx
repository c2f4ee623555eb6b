import { useState } from "preact/hooks";
import { toastOnError } from "../errors/toastOnError";
import type { Game } from "../games/common/game";
import type { Create } from "../protocol/types";
import { describeClock } from "../table/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SegmentedControl, Select, Switch } from "../ui/fields";
import { createAndOpenTable } from "./createTable";

const CLOCKS: [number | null, string][] = [
  [null, "No clock"],
  ...[30, 60, 90, 180, 300, 86_400].map((s): [number, string] => [s, `${describeClock(s)} a turn`]),
];

const PACES: [number, string][] = [
  [1200, "Relaxed"],
  [600, "Normal"],
  [200, "Brisk"],
  [0, "Instant"],
];

export function TableForm({ game, onClose }: { game: Game; onClose: () => void }) {
  const [settings, setSettings] = useState<Create>({
    game: game.kind,
    seats: Math.max(...game.seatCounts),
    options: game.defaultOptions as Create["options"],
    pace_ms: 600,
  });
  const change = (part: Partial<Create>) => setSettings((old) => ({ ...old, ...part }));

  return (
    <Dialog title={`Set up ${game.title}`} onClose={onClose}>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label="Seats"
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={settings.seats}
          onChange={(seats) => change({ seats })}
        />
      )}
      <game.OptionsForm
        options={settings.options}
        onChange={(options) => change({ options: options as Create["options"] })}
      />
      <hr />
      <div class="field-row">
        <Select
          label="Clock"
          choices={CLOCKS}
          value={settings.clock?.turn_s ?? null}
          onChange={(turn_s) => change({ clock: turn_s === null ? null : { turn_s } })}
        />
        <Select
          label="Pace of bots"
          choices={PACES}
          value={settings.pace_ms}
          onChange={(pace_ms) => change({ pace_ms })}
        />
      </div>
      <Switch
        label="Private"
        hint="Only people with the link can find the table."
        value={settings.private ?? false}
        onChange={(value) => change({ private: value })}
      />
      <Switch
        label="Anyone may start"
        hint="The game need not wait for the host."
        value={settings.anyone_starts ?? false}
        onChange={(anyone_starts) => change({ anyone_starts })}
      />
      <Switch
        label="Wait for absent players"
        hint="Otherwise a bot plays for them until they are back."
        value={settings.absent === "wait"}
        onChange={(wait) => change({ absent: wait ? "wait" : "stand_in" })}
      />
      <div class="dialog-actions">
        <Button class="primary large" onClick={() => toastOnError(createAndOpenTable(settings))}>
          Create table
        </Button>
      </div>
    </Dialog>
  );
}
