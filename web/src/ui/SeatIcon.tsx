// Each seat has a shape as well as a colour.
import "./seats.css";

/** A circle, a square, a triangle, a diamond, a star and a cross. */
export const SHAPES = [
  "M0-5a5 5 0 100 10A5 5 0 000-5",
  "M-4.4-4.4h8.8v8.8h-8.8z",
  "M0-5.8L5.6 4H-5.6z",
  "M0-6.2L5.4 0 0 6.2-5.4 0z",
  "M0-6.6l1.7 4.5 4.9.3-3.8 3.1L4.1 6 0 3.4-4.1 6l1.3-4.7-3.8-3.1 4.9-.3z",
  "M-1.8-5.8h3.6v4h4v3.6h-4v4h-3.6v-4h-4v-3.6h4z",
];

/** The shape of a seat, about ten units wide, for use inside a drawing. */
export function SeatShape({ seat, transform }: { seat: number; transform?: string }) {
  return <path class="seat-shape" d={SHAPES[seat % SHAPES.length]} transform={transform} />;
}

export function SeatIcon({ seat }: { seat: number }) {
  return (
    <svg class={`seat-icon seat-${seat}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <rect x="-10" y="-10" width="20" height="20" rx="6" />
      <SeatShape seat={seat} />
    </svg>
  );
}

export function PlayerName({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="player-name">
      <SeatIcon seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}
