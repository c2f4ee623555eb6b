import { storedSignal } from "../browser/storage";
import { t } from "../i18n";
import { LEVELS } from "../protocol/names";
import type { Level } from "../protocol/types";
import { Select } from "../ui/fields";

export function levelChoices(): [Level, string][] {
  return LEVELS.map((level) => [level, t(`level.${level}`)]);
}

export const botLevel = storedSignal<Level>("level", "easy");

export function BotLevelSelect() {
  return (
    <Select
      label={t("level.label")}
      hideLabel
      choices={levelChoices()}
      value={botLevel.value}
      onChange={(level) => (botLevel.value = level)}
    />
  );
}
