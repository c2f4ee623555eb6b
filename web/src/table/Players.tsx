import type { ComponentChildren } from "preact";
import { gameOf } from "../games";
import type { Scene } from "../games/common/game";
import { t } from "../i18n";
import { nameOf } from "../protocol/names";
import { isOver, isSlow, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { SeatIcon } from "../ui/SeatIcon";
import { forfeitTag } from "./forfeits";

/** From this many on, each player's panel is smaller. */
const MANY_PLAYERS = 5;

/** The children are notices, shown above the list. */
export function Players({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { SeatSummary, Supply } = gameOf(scene.table.game);
  const winners = scene.due.length === 0 ? (scene.table.result?.winners ?? []) : [];
  const seated = occupants(scene.table);
  return (
    <section
      class={classes("players", seated.length >= MANY_PLAYERS && "many")}
      aria-label={t("common.players")}
    >
      {children}
      <ul>
        {seated.map((occupant) => {
          const { seat } = occupant;
          const due = scene.due.includes(seat);
          return (
            <li
              key={seat}
              class={classes("player", `seat-${seat}`, due && "due", seat === scene.seat && "mine")}
              data-seat={seat}
            >
              <div class="player-heading">
                <SeatIcon seat={seat} />
                <bdi>{nameOf(occupant)}</bdi>
                {due && <span class="visually-hidden">{t("turn.isDue")}</span>}
                {winners.includes(seat) && (
                  <span class="tag gold">
                    <Icon name="trophy" /> <span class="wide-only">{t("tag.winner")}</span>
                  </span>
                )}
                {!isOver(scene.table) && (
                  <SeatTags
                    table={scene.table}
                    occupant={occupant}
                    mine={seat === scene.seat && !scene.shared}
                  />
                )}
              </div>
              <SeatSummary scene={scene} seat={seat} />
            </li>
          );
        })}
      </ul>
      {Supply && <Supply scene={scene} />}
    </section>
  );
}

export function SeatTags(props: { table: TableInfo; occupant: SeatInfo; mine?: boolean }) {
  const { table, occupant, mine } = props;
  const { bot, connected, resigned, stand_in } = occupant;
  if (bot) {
    return (
      <span class="tag" role="img" aria-label={t("tag.bot")}>
        <Icon name="bot" />
      </span>
    );
  }
  if (resigned) return <span class="tag warning">{forfeitTag(occupant)}</span>;
  if (stand_in) return <span class="tag warning">{t("tag.standIn")}</span>;
  // In a slow game everyone is away most of the time.
  if (!connected && !isSlow(table)) return <span class="tag warning">{t("tag.away")}</span>;
  if (occupant.program) return <span class="tag">{t("tag.program")}</span>;
  return mine ? <span class="tag">{t("tag.you")}</span> : null;
}
