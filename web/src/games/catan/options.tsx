import { Select, Switch } from "../../ui/fields";
import { range } from "../../util/range";
import { plural } from "../../util/text";
import { numberChoices } from "../common/choices";
import type { OptionsProps } from "../common/game";
import { DEFAULT_OPTIONS, PAIRED_PLAYERS, type Catan } from "./model";

const ISLANDS = [
  ["standard", "Standard"],
  ["large", "Large"],
] as const;

/** Five or six seats bring the large island, and going back to fewer takes it away again. */
export function optionsForSeats(
  options: Catan["options"],
  seats: number,
  before: number,
): Catan["options"] {
  if (seats >= PAIRED_PLAYERS) return { ...options, island: "large" };
  return before >= PAIRED_PLAYERS ? { ...options, island: "standard" } : options;
}

export function OptionsForm({ options: given, onChange }: OptionsProps<Catan>) {
  const options = { ...DEFAULT_OPTIONS, ...given };
  return (
    <>
      {/* It is always there, so that choosing a number of seats moves nothing. */}
      <small>Five or six play on the large island, with paired turns.</small>
      <Select
        label="Points to win"
        choices={numberChoices(range(13, 3), options.points_to_win)}
        value={options.points_to_win}
        onChange={(points_to_win) => onChange({ ...options, points_to_win })}
      />
    </>
  );
}

export function MoreOptionsForm({ options: given, seats, onChange }: OptionsProps<Catan>) {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const change = (part: Partial<typeof options>) => onChange({ ...options, ...part });
  return (
    <>
      <h3>House rules</h3>
      <div class="field-row">
        <Select
          label="Island"
          choices={seats >= PAIRED_PLAYERS ? ISLANDS.slice(1) : ISLANDS}
          value={options.island}
          onChange={(island) => change({ island })}
        />
        <Select
          label="Rounds without 7s"
          choices={numberChoices(range(11), options.no_sevens_rounds)}
          value={options.no_sevens_rounds}
          onChange={(no_sevens_rounds) => change({ no_sevens_rounds })}
        />
      </div>
      <Switch
        label="Friendly robber"
        hint="It leaves players with 2 points or fewer alone."
        value={options.friendly_robber}
        onChange={(friendly_robber) => change({ friendly_robber })}
      />
      <Switch
        label="Balanced layout"
        hint="Terrains and good numbers are spread evenly."
        value={options.layout === "balanced"}
        onChange={(balanced) => change({ layout: balanced ? "balanced" : "random" })}
      />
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

export function describeOptions(given: Catan["options"], players: number): string[] {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const words: Record<keyof typeof DEFAULT_OPTIONS, string> = {
    points_to_win: `${options.points_to_win} points`,
    island: players >= PAIRED_PLAYERS ? "Large island, paired turns" : "Large island",
    layout: "Balanced layout",
    friendly_robber: "Friendly robber",
    no_sevens_rounds: `No 7s for ${plural(options.no_sevens_rounds, "round")}`,
    discard_limit: `Discard above ${options.discard_limit}`,
    max_turns: `At most ${options.max_turns} turns`,
    roads_cross: "Roads cross",
    open_hands: "Open hands",
  };
  const names = Object.keys(words) as (keyof typeof words)[];
  return names.filter((name) => options[name] !== DEFAULT_OPTIONS[name]).map((name) => words[name]);
}
