// The powers' marks on the board.
import { SeatShape } from "../../ui/SeatIcon";
import { powerStatus, restrictionOf, type Effect } from "./effects";
import { GodIcon } from "./GodIcon";
import { powerOf, type Square, type View } from "./model";

/** From the centre of a square. The upper corners have its level and a choice's badge. */
const MARK_PLACES = { worker: "translate(-29 29)", square: "translate(33 33)" };

/** The icon of the god who affects a square, or the worker on it. */
export function EffectMark(props: { effects: Effect[]; at: Square; on: Effect["on"] }) {
  const { effects, at, on } = props;
  const effect = effects.find((one) => one.on === on && one.squares.includes(at));
  if (!effect) return null;
  const size = on === "worker" ? 32 : 24;
  return (
    <g class={`effect ${effect.god}`} transform={MARK_PLACES[on]}>
      <title>{effect.describe([at])}</title>
      <circle r={size / 2 + 1.5} />
      <GodIcon god={effect.god} size={size} />
    </g>
  );
}

/** A label on the board's lower edge, because a phone may have the cards out of sight. */
export function PowerLabel({ view, seat }: { view: View; seat: number }) {
  const status = powerStatus(view, seat);
  const restriction = restrictionOf(view, seat);
  // There is room for only one of the two, and the card shows both.
  const text = (restriction ? [restriction] : status).join(", ");
  if (!text) return null;
  const power = powerOf(view, restriction ? 1 - seat : seat);
  return (
    <g class={`power-label seat-${seat}`} transform={`translate(${seat * 284 - 82} 456)`}>
      <rect width="280" height="40" rx="20" />
      <SeatShape seat={seat} transform="translate(20 20) scale(1.3)" />
      <text
        x="137"
        y="20"
        textLength={text.length > 21 ? 200 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {text}
      </text>
      <g transform="translate(260 20)">
        <GodIcon god={power === "none" ? "circe" : power} size={34} />
      </g>
    </g>
  );
}
