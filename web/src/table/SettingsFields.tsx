import "./settings.css";
import { numberChoices } from "../games/common/choices";
import type { Game } from "../games/common/game";
import { isSlow } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { SegmentedControl, Select, Switch } from "../ui/fields";
import { describeClock, describePace, PACE_NAMES } from "./settings";

const [HOUR, DAY] = [3600, 86_400];
const LIVE_TURNS_S = [30, 60, 90, 180, 300];
const SLOW_TURNS_S = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

/** What the form sets, as `create` and `configure` take it. */
export type Settings = { seats: number } & Pick<
  TableInfo,
  "options" | "clock" | "pace_ms" | "private" | "anyone_starts" | "absent" | "undo"
>;

interface Props {
  game: Game;
  settings: Settings;
  onChange: (settings: Settings) => void;
}

/** The fields for setting a table up, and for changing it in the waiting room. */
export function SettingsFields({ game, settings, onChange }: Props) {
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  const optionsProps = {
    options: settings.options,
    seats: settings.seats,
    onChange: (options: unknown) => change({ options: options as Settings["options"] }),
  };
  function changeSeats(seats: number) {
    const options = game.optionsForSeats?.(settings.options, seats, settings.seats);
    change({ seats, options: options ?? settings.options });
  }
  const slow = isSlow(settings);
  const clockSelect = (label: string, none: string, usual: number[], present?: number) => (
    <Select
      label={label}
      choices={[
        [undefined, none],
        ...numberChoices(usual, present, (seconds) => `${describeClock(seconds)} a turn`),
      ]}
      value={present}
      onChange={(turn_s) => change({ clock: turn_s === undefined ? null : { turn_s } })}
    />
  );
  const turnS = settings.clock?.turn_s;
  return (
    <>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label="Seats"
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={settings.seats}
          onChange={changeSeats}
        />
      )}
      <game.OptionsForm {...optionsProps} />
      {clockSelect("Clock", "No clock", LIVE_TURNS_S, turnS)}
      <Switch
        label="Private"
        hint="Only people with the link can find the table."
        value={settings.private}
        onChange={(value) => change({ private: value })}
      />
      <details class="more-options">
        <summary>More options</summary>
        <div>
          <Switch
            label="Undo"
            hint="A move can be taken back until a die, a card or another player comes between."
            value={settings.undo}
            onChange={(undo) => change({ undo })}
          />
          <div class="field-row">
            {clockSelect("Slow game", "Off", SLOW_TURNS_S, slow ? turnS : undefined)}
            <Select
              label="Pace of bots"
              choices={numberChoices([...PACE_NAMES.keys()], settings.pace_ms, describePace)}
              value={settings.pace_ms}
              onChange={(pace_ms) => change({ pace_ms })}
            />
          </div>
          {slow ? (
            <p class="muted">Players come back for each turn, and no bot stands in for them.</p>
          ) : (
            <Switch
              label="Wait for absent players"
              hint="Otherwise a bot plays for them until they are back."
              value={settings.absent === "wait"}
              onChange={(wait) => change({ absent: wait ? "wait" : "stand_in" })}
            />
          )}
          <Switch
            label="Anyone may start"
            hint="The game need not wait for the host."
            value={settings.anyone_starts}
            onChange={(anyone_starts) => change({ anyone_starts })}
          />
          {game.MoreOptionsForm && <game.MoreOptionsForm {...optionsProps} />}
        </div>
      </details>
    </>
  );
}
