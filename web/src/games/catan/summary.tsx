// Each player's counts, and the bank's.
import { Icon, type IconName } from "../../ui/Icon";
import { classes, plural } from "../../ui/words";
import type { Scene } from "../game";
import { Chip, Chips } from "./cards";
import { count, DEFAULT_OPTIONS, playerAt, RESOURCES, type Catan } from "./model";

function Stat(props: { icon: IconName; value: number; label: string; tone?: string | false }) {
  return (
    <span
      class={classes("stat", props.tone)}
      role="img"
      aria-label={props.label}
      title={props.label}
    >
      <Icon name={props.icon} />
      {props.value}
    </span>
  );
}

export function SeatSummary({ scene, seat }: { scene: Scene<Catan>; seat: number }) {
  const { view } = scene;
  const player = playerAt(view, seat);
  if (!player) return null;
  const { points_to_win, discard_limit } = { ...DEFAULT_OPTIONS, ...scene.options };
  const { points, hand, hand_size, card_count, road_length } = player;
  const knights = player.played.filter((card) => card === "knight").length;
  const [army, road] = [view.largest_army === seat, view.longest_road === seat];
  const tooMany = hand_size > discard_limit;
  return (
    <>
      <span class="points secret" role="img" aria-label={`${points} of ${points_to_win} points`}>
        <b key={points}>{points}</b>
        <small>of {points_to_win}</small>
      </span>
      <div class="stats">
        <Stat
          icon="hand"
          value={hand_size}
          tone={tooMany && "warning"}
          label={plural(hand_size, "resource card") + (tooMany ? ", too many for a 7" : "")}
        />
        <Stat icon="card" value={card_count} label={plural(card_count, "development card")} />
        <Stat
          icon="shield"
          value={knights}
          tone={army && "award"}
          label={`${plural(knights, "knight")} played${army ? ": Largest Army" : ""}`}
        />
        <Stat
          icon="road"
          value={road_length}
          tone={road && "award"}
          label={`A road of ${road_length}${road ? ": Longest Road" : ""}`}
        />
        <Haul log={scene.log} seat={seat} />
      </div>
      {(army || road || (hand && seat !== scene.seat)) && (
        <div class="holdings">
          {hand && seat !== scene.seat && hand_size > 0 && <Chips hand={hand} />}
          {road && <span class="tag gold roomy">Longest Road</span>}
          {army && <span class="tag gold roomy">Largest Army</span>}
        </div>
      )}
    </>
  );
}

/** What the latest roll or steal did to a player. It stays until the next one. */
function Haul({ log, seat }: { log: Catan["event"][]; seat: number }) {
  const since = log.findLastIndex(({ event }) => event === "rolled" || event === "stole");
  const event = log
    .slice(Math.max(0, since))
    .findLast((one) => (one.event === "produced" && one.seat === seat) || one.event === "stole");
  if (event?.event === "produced") {
    return (
      <span key={since} class="haul">
        +<Chips hand={event.cards} />
      </span>
    );
  }
  if (event?.event !== "stole" || ![event.seat, event.from].includes(seat)) return null;
  return (
    <span key={since} class="haul secret">
      {event.seat === seat ? "+" : "−"}
      <Chip resource={event.resource} />
    </span>
  );
}

export function Supply({ scene: { view } }: { scene: Scene<Catan> }) {
  const piles = [
    ...RESOURCES.map((resource) => ({
      resource,
      name: resource,
      left: count(view.bank, resource),
    })),
    { resource: null, name: "development cards", left: view.deck },
  ];
  return (
    <div class="bank" role="group" aria-label="Bank" data-bank>
      <small>Bank</small>
      {piles.map(({ resource, name, left }) => (
        <span
          key={name}
          class="pile"
          role="img"
          aria-label={`${left} ${name}`}
          title={`${left} ${name}`}
        >
          <Chip resource={resource} />
          {left}
        </span>
      ))}
    </div>
  );
}
