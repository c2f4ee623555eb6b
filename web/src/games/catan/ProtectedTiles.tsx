import { joinWithAnd, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import { showToast } from "../../ui/toasts";
import type { Scene } from "../common/game";
import { centre, describePlace, hexagon, RADIUS, translate } from "./geometry";
import { PROTECTED_POINTS, protectedTiles } from "./houseRules";
import type { Catan } from "./model";

/** Marks where the friendly robber may not go. A tile says why on hover and on a tap. */
export function ProtectedTiles({ scene }: { scene: Scene<Catan> }) {
  return protectedTiles(scene).map(({ at, seats }) => {
    const names = joinWithAnd(seats.map((seat) => nameAt(scene.table, seat)));
    const why = t("catan.robber.spares", { names, points: PROTECTED_POINTS });
    return (
      <g
        key={at}
        class="protected-tile"
        transform={translate(centre(at))}
        role="img"
        aria-label={t("catan.robber.notHere", { place: describePlace(scene.setup, at), at, why })}
        onClick={() => showToast(why)}
      >
        <title>{why}</title>
        <polygon points={hexagon(RADIUS - 4)} />
        <circle cy="-22" r="13" />
        <path d="M-7-22H7" />
      </g>
    );
  });
}
