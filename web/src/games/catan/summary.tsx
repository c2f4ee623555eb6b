// Each player's counts, and the bank's.
import { classes } from "../../ui/classes";
import { PathIcon } from "../../ui/Icon";
import { plural } from "../../util/text";
import type { Scene } from "../common/game";
import { MiniCard, MiniCards } from "./cards";
import { STAT_ICONS } from "./drawings";
import { count, DEFAULT_OPTIONS, playerAt, RESOURCES, type Catan } from "./model";

function Stat(props: {
  icon: keyof typeof STAT_ICONS;
  value: number;
  label: string;
  kind?: string | false;
}) {
  return (
    <span
      class={classes("stat", props.kind)}
      role="img"
      aria-label={props.label}
      title={props.label}
    >
      <PathIcon path={STAT_ICONS[props.icon]} />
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
          kind={tooMany && "warning"}
          label={plural(hand_size, "resource card") + (tooMany ? ", too many for a 7" : "")}
        />
        <Stat icon="card" value={card_count} label={plural(card_count, "development card")} />
        <Stat
          icon="shield"
          value={knights}
          kind={army && "award"}
          label={`${plural(knights, "knight")} played${army ? ": Largest Army" : ""}`}
        />
        <Stat
          icon="road"
          value={road_length}
          kind={road && "award"}
          label={`A road of ${road_length}${road ? ": Longest Road" : ""}`}
        />
        <LatestGain log={scene.log} seat={seat} />
      </div>
      {(army || road || (hand && seat !== scene.seat)) && (
        <div class="cards-and-awards">
          {hand && seat !== scene.seat && hand_size > 0 && <MiniCards hand={hand} />}
          {road && <span class="tag gold wide-only">Longest Road</span>}
          {army && <span class="tag gold wide-only">Largest Army</span>}
        </div>
      )}
    </>
  );
}

/** The cards that a player gained or lost by the latest roll or steal. */
function LatestGain({ log, seat }: { log: Catan["event"][]; seat: number }) {
  const since = log.findLastIndex(({ event }) => event === "rolled" || event === "stole");
  const event = log
    .slice(Math.max(0, since))
    .findLast((one) => (one.event === "produced" && one.seat === seat) || one.event === "stole");
  if (event?.event === "produced") {
    return (
      <span key={since} class="latest-gain">
        +<MiniCards hand={event.cards} />
      </span>
    );
  }
  if (event?.event !== "stole" || ![event.seat, event.from].includes(seat)) return null;
  return (
    <span key={since} class="latest-gain secret">
      {event.seat === seat ? "+" : "−"}
      <MiniCard resource={event.resource} />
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
          <MiniCard resource={resource} />
          {left}
        </span>
      ))}
    </div>
  );
}
