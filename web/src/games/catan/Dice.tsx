import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import type { Scene } from "../common/game";
import type { Catan } from "./model";

/** The dots of each face, as cells of a three by three grid. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value }: { value: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="9" />
      {FACES[value - 1]?.map((cell) => (
        <circle key={cell} cx={11 + (cell % 3) * 9} cy={11 + Math.floor(cell / 3) * 9} r="3.6" />
      ))}
    </svg>
  );
}

export function Dice({ scene: { view } }: { scene: Scene<Catan> }) {
  if (!view.dice) return null;
  const [first, second] = view.dice;
  return (
    <div
      class={classes("dice", view.rolled && "this-turn")}
      role="img"
      aria-label={t("catan.dice.latest", { sum: first + second })}
    >
      <Die value={first} />
      <Die value={second} />
      <b>{first + second}</b>
    </div>
  );
}
