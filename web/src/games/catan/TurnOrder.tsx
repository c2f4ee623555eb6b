import { rich, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import { SeatIcon } from "../../ui/SeatIcon";
import { b, span } from "../../ui/tags";
import type { Scene } from "../common/game";
import { rollsLeftWithoutSevens } from "./houseRules";
import type { Catan } from "./model";
import { turnPair } from "./pairedTurns";

/** In a corner of the board: the present pair of turns, and who rolls after it. */
export function TurnOrder({ scene }: { scene: Scene<Catan> }) {
  const pair = scene.due.length > 0 && turnPair(scene);
  if (!pair) return null;
  const steps = [
    { seat: pair.roller, what: t("catan.order.turn") },
    { seat: pair.short, what: rich("catan.order.short", { wide: span() }) },
    { seat: pair.nextRoller, what: rich("catan.order.next", { wide: span() }) },
  ];
  return (
    <ol class="turn-order" aria-label={t("catan.order.label")}>
      {steps.map(({ seat, what }, index) => (
        <li key={index} aria-current={seat === scene.view.on_turn ? "step" : undefined}>
          <SeatIcon seat={seat} />
          <small>{what}</small> <bdi>{nameAt(scene.table, seat)}</bdi>
        </li>
      ))}
    </ol>
  );
}

export function NoSevens({ scene }: { scene: Scene<Catan> }) {
  const rolls = rollsLeftWithoutSevens(scene);
  if (rolls === 0 || scene.due.length === 0) return null;
  return <p class="no-sevens">{rich("catan.order.noSevens", { b, rolls })}</p>;
}
