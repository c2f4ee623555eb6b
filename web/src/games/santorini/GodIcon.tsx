import type { God } from "./model";
import { iconTable } from "./onDemand";

interface Props {
  god: God;
  /** Its diameter within another drawing, where it is centred on the origin. */
  size?: number;
}

/** A plain disc until the symbols have been fetched. */
export function GodIcon({ god, size }: Props) {
  const [hue, path] = iconTable()?.[god] ?? [];
  const box = size && { x: -size / 2, y: -size / 2, width: size, height: size };
  return (
    <svg
      class="god-icon"
      viewBox="-4 -4 56 56"
      style={{ "--hue": hue }}
      aria-hidden="true"
      {...box}
    >
      <circle cx="24" cy="24" r="28" />
      <circle class="rim" cx="24" cy="24" r="25" />
      <path d={path} />
    </svg>
  );
}
