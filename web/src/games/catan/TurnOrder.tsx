import { nameAt } from "../../protocol/table";
import { SeatIcon } from "../../ui/SeatIcon";
import { plural } from "../../util/text";
import type { Scene } from "../common/game";
import { rollsLeftWithoutSevens } from "./houseRules";
import type { Catan } from "./model";
import { turnPair } from "./pairedTurns";

/** In a corner of the board: the present pair of turns, and who rolls after it. */
export function TurnOrder({ scene }: { scene: Scene<Catan> }) {
  const pair = scene.due.length > 0 && turnPair(scene);
  if (!pair) return null;
  const steps = [
    { seat: pair.roller, what: "Turn", rest: "" },
    { seat: pair.short, what: "Short", rest: " turn" },
    { seat: pair.nextRoller, what: "Next", rest: " roll" },
  ];
  return (
    <ol class="turn-order" aria-label="Order of turns">
      {steps.map(({ seat, what, rest }) => (
        <li key={what} aria-current={seat === scene.view.on_turn ? "step" : undefined}>
          <SeatIcon seat={seat} />
          <small>
            {what}
            <span>{rest}</span>
          </small>{" "}
          <bdi>{nameAt(scene.table, seat)}</bdi>
        </li>
      ))}
    </ol>
  );
}

export function NoSevens({ scene }: { scene: Scene<Catan> }) {
  const rolls = rollsLeftWithoutSevens(scene);
  if (rolls === 0 || scene.due.length === 0) return null;
  return (
    <p class="no-sevens">
      <b>No 7s</b> for {plural(rolls, "roll")}
    </p>
  );
}
