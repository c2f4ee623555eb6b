import { t } from "../i18n";

function pick(list: string): string {
  const words = list.split(", ");
  return words[Math.floor(Math.random() * words.length)] ?? "";
}

/** A name to play under until the visitor types one. */
export function randomName(): string {
  return t("name.random", { colour: pick(t("name.colours")), animal: pick(t("name.animals")) });
}
