import { storedSignal } from "../browser/storage";
import type { Level } from "../protocol/types";
import { Select } from "../ui/fields";

export const LEVELS: [Level, string][] = [
  ["random", "Random"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export const botLevel = storedSignal<Level>("level", "easy");

export function BotLevelSelect() {
  return (
    <Select
      label="Bot level"
      hideLabel
      choices={LEVELS}
      value={botLevel.value}
      onChange={(level) => (botLevel.value = level)}
    />
  );
}
