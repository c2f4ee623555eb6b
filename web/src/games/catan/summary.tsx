// Each player's counts, and the bank's.
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import { PathIcon } from "../../ui/Icon";
import type { Scene } from "../common/game";
import { MiniCard, MiniCards } from "./cards";
import { STAT_ICONS } from "./drawings";
import { count, DEFAULT_OPTIONS, describeAmount, playerAt, RESOURCES, type Catan } from "./model";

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
      <span
        class="points secret"
        role="img"
        aria-label={t("catan.stat.points", { points, goal: points_to_win })}
      >
        <b key={points}>{points}</b>
        <small>{t("catan.stat.goal", { goal: points_to_win })}</small>
      </span>
      <div class="stats">
        <Stat
          icon="hand"
          value={hand_size}
          kind={tooMany && "warning"}
          label={t("catan.stat.hand", { count: hand_size, tooMany })}
        />
        <Stat icon="card" value={card_count} label={t("catan.stat.cards", { count: card_count })} />
        <Stat
          icon="shield"
          value={knights}
          kind={army && "award"}
          label={t("catan.stat.knights", { count: knights, award: army })}
        />
        <Stat
          icon="road"
          value={road_length}
          kind={road && "award"}
          label={t("catan.stat.road", { length: road_length, award: road })}
        />
        <LatestGain log={scene.log} seat={seat} />
      </div>
      {(army || road || (hand && seat !== scene.seat)) && (
        <div class="cards-and-awards">
          {hand && seat !== scene.seat && hand_size > 0 && <MiniCards hand={hand} />}
          {road && <span class="tag gold wide-only">{t("catan.longestRoad")}</span>}
          {army && <span class="tag gold wide-only">{t("catan.largestArmy")}</span>}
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
      label: describeAmount(resource, count(view.bank, resource)),
      left: count(view.bank, resource),
    })),
    { resource: null, label: t("catan.stat.cards", { count: view.deck }), left: view.deck },
  ];
  return (
    <div class="bank" role="group" aria-label={t("catan.bank")} data-bank>
      <small>{t("catan.bank")}</small>
      {piles.map(({ resource, label, left }) => (
        <span key={resource ?? "deck"} class="pile" role="img" aria-label={label} title={label}>
          <MiniCard resource={resource} />
          {left}
        </span>
      ))}
    </div>
  );
}
