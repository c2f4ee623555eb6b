import { SegmentedControl, Select } from "../../ui/fields";
import type { OptionsProps } from "../common/game";
import { godName, GODS } from "./gods";
import type { God, Santorini } from "./model";

const DEALS = [
  ["choose", "Choose"],
  ["random", "Random"],
  ["none", "None"],
  ["pair", "Fixed"],
] as const;

export function OptionsForm({ options: { gods = "choose" }, onChange }: OptionsProps<Santorini>) {
  const choicesExcept = (other: God) =>
    GODS.filter((god) => god === "none" || god !== other).map(
      (god) => [god, godName(god)] as const,
    );
  return (
    <>
      <SegmentedControl<(typeof DEALS)[number][0]>
        label="Gods"
        choices={DEALS}
        value={Array.isArray(gods) ? "pair" : gods}
        onChange={(deal) => onChange({ gods: deal === "pair" ? ["apollo", "demeter"] : deal })}
      />
      {Array.isArray(gods) && (
        <div class="field-row">
          <Select
            label="First player"
            choices={choicesExcept(gods[1])}
            value={gods[0]}
            onChange={(god) => onChange({ gods: [god, gods[1]] })}
          />
          <Select
            label="Second player"
            choices={choicesExcept(gods[0])}
            value={gods[1]}
            onChange={(god) => onChange({ gods: [gods[0], god] })}
          />
        </div>
      )}
    </>
  );
}

export function describeOptions({ gods = "choose" }: Santorini["options"]): string[] {
  if (Array.isArray(gods)) return [gods.map(godName).join(" against ")];
  return { choose: [], none: ["No gods"], random: ["Random gods"] }[gods];
}
