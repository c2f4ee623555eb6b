import { t } from "../../i18n";
import type { Game, Scene } from "./game";

/** Such as "move B2 to C3, then build on C4". Repeats are counted. */
export function describeActions(game: Game, actions: unknown[], scene: Scene): string {
  const parts: { text: string; count: number }[] = [];
  for (const text of actions.map((action) => game.describeAction(action, scene))) {
    const last = parts.at(-1);
    if (last?.text === text) last.count += 1;
    else parts.push({ text, count: 1 });
  }
  return parts
    .map(({ text, count }) => (count > 1 ? t("hint.repeated", { action: text, count }) : text))
    .reduce((before, next) => (before ? t("hint.then", { before, next }) : next), "");
}
