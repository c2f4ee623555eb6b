import "./settings.css";
import { numberChoices } from "../games/common/choices";
import type { Game } from "../games/common/game";
import { t } from "../i18n";
import { isSlow } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { SegmentedControl, Select, Switch } from "../ui/fields";
import { describePace, describeTurnTime, PACE_NAMES } from "./settings";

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
      choices={[[undefined, none], ...numberChoices(usual, present, describeTurnTime)]}
      value={present}
      onChange={(turn_s) => change({ clock: turn_s === undefined ? null : { turn_s } })}
    />
  );
  const turnS = settings.clock?.turn_s;
  return (
    <>
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label={t("settings.seats")}
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={settings.seats}
          onChange={changeSeats}
        />
      )}
      <game.OptionsForm {...optionsProps} />
      {clockSelect(t("settings.clock"), t("settings.noClock"), LIVE_TURNS_S, turnS)}
      <Switch
        label={t("settings.private")}
        hint={t("settings.privateHint")}
        value={settings.private}
        onChange={(value) => change({ private: value })}
      />
      <details class="more-options">
        <summary>{t("settings.more")}</summary>
        <div>
          <Switch
            label={t("settings.undo")}
            hint={t("settings.undoHint")}
            value={settings.undo}
            onChange={(undo) => change({ undo })}
          />
          <div class="field-row">
            {clockSelect(
              t("settings.slow"),
              t("settings.off"),
              SLOW_TURNS_S,
              slow ? turnS : undefined,
            )}
            <Select
              label={t("settings.pace")}
              choices={numberChoices([...PACE_NAMES.keys()], settings.pace_ms, describePace)}
              value={settings.pace_ms}
              onChange={(pace_ms) => change({ pace_ms })}
            />
          </div>
          {slow ? (
            <p class="muted">{t("settings.slowHint")}</p>
          ) : (
            <Switch
              label={t("settings.wait")}
              hint={t("settings.waitHint")}
              value={settings.absent === "wait"}
              onChange={(wait) => change({ absent: wait ? "wait" : "stand_in" })}
            />
          )}
          <Switch
            label={t("settings.anyoneStarts")}
            hint={t("settings.anyoneStartsHint")}
            value={settings.anyone_starts}
            onChange={(anyone_starts) => change({ anyone_starts })}
          />
          {game.MoreOptionsForm && <game.MoreOptionsForm {...optionsProps} />}
        </div>
      </details>
    </>
  );
}
