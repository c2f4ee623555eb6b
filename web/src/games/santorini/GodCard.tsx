import { nameAt } from "../../protocol/table";
import { classes } from "../../ui/classes";
import { PlayerName } from "../../ui/SeatIcon";
import { showToast } from "../../ui/toasts";
import type { PlayProps } from "../common/game";
import { sharedName } from "../common/sharedName";
import { godName } from "./cards";
import { GodIcon } from "./GodIcon";
import type { Card, Santorini } from "./model";
import { pairingTable } from "./onDemand";
import { oddsOfPick, type Odds } from "./pairings";

/** A card in the picker. A press takes it, or offers it in a draft. */
export function GodCard(props: PlayProps<Santorini> & { card: Card; hidden: boolean }) {
  const { scene, act, card, hidden } = props;
  const { view, legal, table } = scene;
  const { god, name, power } = card;
  const action = legal.find((one) => "god" in one && one.god === god);
  const chooser = sharedName(scene);
  const owner = view.gods.indexOf(god);
  const offered = view.step === "offer" && view.offered?.includes(god);

  function whyNot(): string {
    if (legal.length === 0) return `${nameAt(table, view.mover)} is choosing.`;
    if (offered) return `${name} is on offer already.`;
    const rival = view.gods[1 - view.mover] ?? view.offered?.[0];
    return owner < 0 && rival
      ? `${name} never plays against ${godName(rival)}.`
      : `${name} is taken.`;
  }

  function footer() {
    if (offered) return "On offer";
    if (action && chooser !== null)
      return `${action.do === "offer" ? "Offer" : "Take"} for ${chooser}`;
    return owner >= 0 && <PlayerName seat={owner} name={nameAt(table, owner)} />;
  }

  const unavailable = !action && !offered && (owner >= 0 || legal.length > 0);
  return (
    <button
      type="button"
      class={classes("god-card", unavailable && "taken", offered && "offered")}
      hidden={hidden}
      aria-disabled={!action}
      data-next={action && !hidden ? "" : undefined}
      onClick={() => (action ? act(action) : showToast(whyNot()))}
    >
      <GodIcon god={god} />
      <strong>{name}</strong> <span class="god-power">{power}</span>{" "}
      <span class="god-odds">
        {action && <OddsTag odds={oddsOfPick(pairingTable() ?? {}, view, god)} />}
      </span>{" "}
      <span class="god-owner">{footer()}</span>
    </button>
  );
}

function OddsTag({ odds }: { odds: Odds | null }) {
  if (!odds || odds.verdict === "uneven") return null;
  const title = `When the bot plays itself, this card wins ${odds.percent}% of such games`;
  const lopsided = odds.percent > 50 ? "gold" : "warning";
  return (
    <span class={classes("tag", odds.verdict === "fair" ? "fair" : lopsided)} title={title}>
      {odds.verdict === "fair" ? "Fair match" : `Lopsided: wins ${odds.percent}%`}
    </span>
  );
}
