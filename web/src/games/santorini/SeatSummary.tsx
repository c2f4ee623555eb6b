import type { Scene } from "../common/game";
import { GodIcon } from "./gods";
import type { Santorini } from "./model";

export function SeatSummary({
  scene: { setup, view },
  seat,
}: {
  scene: Scene<Santorini>;
  seat: number;
}) {
  const card = setup.cards.find(({ god }) => god === view.gods[seat]);
  if (!card) return <p class="muted">No god chosen yet</p>;
  return (
    <div class="god-summary">
      <GodIcon god={card.god} />
      <strong>
        {card.name} {view.barred === seat && <span class="tag warning">Cannot move up</span>}
      </strong>
      <span>{card.power}</span>
    </div>
  );
}
