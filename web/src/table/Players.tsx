import type { ComponentChildren } from "preact";
import { games } from "../games";
import type { Scene } from "../games/common/game";
import { isOver, isSlow, occupants } from "../protocol/table";
import type { SeatInfo, TableInfo } from "../protocol/types";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { SeatIcon } from "../ui/SeatIcon";
import { describeForfeit } from "./forfeits";

/** From this many on, each player's panel is smaller. */
const MANY_PLAYERS = 5;

/** The children are notices, shown above the list. */
export function Players({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { SeatSummary, Supply } = games[scene.table.game];
  const winners = scene.due.length === 0 ? (scene.table.result?.winners ?? []) : [];
  const seated = occupants(scene.table);
  return (
    <section
      class={classes("players", seated.length >= MANY_PLAYERS && "many")}
      aria-label="Players"
    >
      {children}
      <ul>
        {seated.map((occupant) => {
          const { seat, name } = occupant;
          const due = scene.due.includes(seat);
          return (
            <li
              key={seat}
              class={classes("player", `seat-${seat}`, due && "due", seat === scene.seat && "mine")}
              data-seat={seat}
            >
              <div class="player-heading">
                <SeatIcon seat={seat} />
                <bdi>{name}</bdi>
                {due && <span class="visually-hidden">is to play</span>}
                {winners.includes(seat) && (
                  <span class="tag gold">
                    <Icon name="trophy" /> <span class="wide-only">Winner</span>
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
      <span class="tag" role="img" aria-label="A bot">
        <Icon name="bot" />
      </span>
    );
  }
  if (resigned) return <span class="tag warning">{describeForfeit(occupant).tag}</span>;
  if (stand_in) return <span class="tag warning">Bot stands in</span>;
  // In a slow game everyone is away most of the time.
  if (!connected && !isSlow(table)) return <span class="tag warning">Away</span>;
  if (occupant.program) return <span class="tag">Program</span>;
  return mine ? <span class="tag">You</span> : null;
}
