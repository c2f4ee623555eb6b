import { t } from "../../i18n";
import { Select, Switch } from "../../ui/fields";
import { range } from "../../util/range";
import { numberChoices } from "../common/choices";
import type { OptionsProps } from "../common/game";
import { DEFAULT_OPTIONS, PAIRED_PLAYERS, type Catan } from "./model";

const ISLANDS = ["standard", "large"] as const;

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
      <small>{t("catan.option.sixHint")}</small>
      <Select
        label={t("catan.option.points")}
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
      <h3>{t("catan.option.houseRules")}</h3>
      <div class="field-row">
        <Select
          label={t("catan.option.island")}
          choices={ISLANDS.slice(seats >= PAIRED_PLAYERS ? 1 : 0).map((island) => [
            island,
            t(`catan.island.${island}`),
          ])}
          value={options.island}
          onChange={(island) => change({ island })}
        />
        <Select
          label={t("catan.option.noSevens")}
          choices={numberChoices(range(11), options.no_sevens_rounds)}
          value={options.no_sevens_rounds}
          onChange={(no_sevens_rounds) => change({ no_sevens_rounds })}
        />
      </div>
      <Switch
        label={t("catan.option.friendlyRobber")}
        hint={t("catan.option.friendlyRobberHint")}
        value={options.friendly_robber}
        onChange={(friendly_robber) => change({ friendly_robber })}
      />
      <Switch
        label={t("catan.option.balanced")}
        hint={t("catan.option.balancedHint")}
        value={options.layout === "balanced"}
        onChange={(balanced) => change({ layout: balanced ? "balanced" : "random" })}
      />
      <div class="field-row">
        <Select
          label={t("catan.option.discard")}
          choices={numberChoices(range(16, 5), options.discard_limit)}
          value={options.discard_limit}
          onChange={(discard_limit) => change({ discard_limit })}
        />
        <Select
          label={t("catan.option.turns")}
          choices={numberChoices([40, 60, 100, 200, 1000, 5000], options.max_turns)}
          value={options.max_turns}
          onChange={(max_turns) => change({ max_turns })}
        />
      </div>
      <Switch
        label={t("catan.option.openHands")}
        hint={t("catan.option.openHandsHint")}
        value={options.open_hands}
        onChange={(open_hands) => change({ open_hands })}
      />
      <Switch
        label={t("catan.option.roadsCross")}
        hint={t("catan.option.roadsCrossHint")}
        value={options.roads_cross}
        onChange={(roads_cross) => change({ roads_cross })}
      />
    </>
  );
}

export function describeOptions(given: Catan["options"], players: number): string[] {
  const options = { ...DEFAULT_OPTIONS, ...given };
  const words: Record<keyof typeof DEFAULT_OPTIONS, string> = {
    points_to_win: t("catan.setting.points", { points: options.points_to_win }),
    island: players >= PAIRED_PLAYERS ? t("catan.setting.paired") : t("catan.setting.large"),
    layout: t("catan.option.balanced"),
    friendly_robber: t("catan.option.friendlyRobber"),
    no_sevens_rounds: t("catan.setting.noSevens", { rounds: options.no_sevens_rounds }),
    discard_limit: t("catan.setting.discard", { limit: options.discard_limit }),
    max_turns: t("catan.setting.turns", { turns: options.max_turns }),
    roads_cross: t("catan.option.roadsCross"),
    open_hands: t("catan.option.openHands"),
  };
  const names = Object.keys(words) as (keyof typeof words)[];
  return names.filter((name) => options[name] !== DEFAULT_OPTIONS[name]).map((name) => words[name]);
}
