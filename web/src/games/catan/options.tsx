import { Select, Switch } from "../../ui/fields";
import { range } from "../../util/range";
import { numberChoices } from "../common/choices";
import type { OptionsProps } from "../common/game";
import { DEFAULT_OPTIONS, type Catan } from "./model";

export function OptionsForm({ options: given, onChange }: OptionsProps<Catan>) {
  const options = { ...DEFAULT_OPTIONS, ...given };
  return (
    <Select
      label="Points to win"
      choices={numberChoices(range(13, 3), options.points_to_win)}
      value={options.points_to_win}
      onChange={(points_to_win) => onChange({ ...options, points_to_win })}
    />
  );
}

export function MoreOptionsForm({ options: given, onChange }: OptionsProps<Catan>) {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const change = (part: Partial<typeof options>) => onChange({ ...options, ...part });
  return (
    <>
      <div class="field-row">
        <Select
          label="Discard above"
          choices={numberChoices(range(16, 5), options.discard_limit)}
          value={options.discard_limit}
          onChange={(discard_limit) => change({ discard_limit })}
        />
        <Select
          label="Most turns"
          choices={numberChoices([40, 60, 100, 200, 1000, 5000], options.max_turns)}
          value={options.max_turns}
          onChange={(max_turns) => change({ max_turns })}
        />
      </div>
      <Switch
        label="Open hands"
        hint="Everyone sees all resource cards."
        value={options.open_hands}
        onChange={(open_hands) => change({ open_hands })}
      />
      <Switch
        label="Roads cross"
        hint="Other players’ buildings do not block a road."
        value={options.roads_cross}
        onChange={(roads_cross) => change({ roads_cross })}
      />
    </>
  );
}

export function describeOptions(given: Catan["options"]): string[] {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const words: Record<keyof typeof DEFAULT_OPTIONS, string> = {
    points_to_win: `${options.points_to_win} points`,
    discard_limit: `Discard above ${options.discard_limit}`,
    max_turns: `At most ${options.max_turns} turns`,
    roads_cross: "Roads cross",
    open_hands: "Open hands",
  };
  const names = Object.keys(words) as (keyof typeof words)[];
  return names.filter((name) => options[name] !== DEFAULT_OPTIONS[name]).map((name) => words[name]);
}
