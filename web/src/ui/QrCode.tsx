import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";

/** The empty margin that scanners need, in squares. */
const QUIET_ZONE = 4;

type Encode = typeof import("uqr").encode;

export function QrCode({ text, label }: { text: string; label: string }) {
  const [library, setLibrary] = useState<{ encode: Encode } | "failed" | null>(null);
  useEffect(() => {
    import("uqr").then(setLibrary, () => setLibrary("failed"));
  }, []);
  if (library === "failed") return <small>{t("device.qrFailed")}</small>;
  if (!library) return null;

  const { size, data } = library.encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      {/* Dark on light in both themes, because not every scanner reads the reverse. */}
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
