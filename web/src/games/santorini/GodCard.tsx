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

  const odds = action && oddsOfPick(pairingTable() ?? {}, view, god);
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
        {odds && <OddsTag odds={odds} offering={view.step === "offer"} />}
      </span>{" "}
      <span class="god-owner">{footer()}</span>
    </button>
  );
}

function OddsTag({ odds: { percent, verdict }, offering }: { odds: Odds; offering: boolean }) {
  const wins = `${offering ? "you win" : "wins"} ${percent}%`;
  const [kind, text] = {
    fair: ["fair", "Fair match"],
    uneven: ["", `${offering ? "You win" : "Wins"} ${percent}%`],
    lopsided: [percent > 50 ? "gold" : "warning", `Lopsided: ${wins}`],
  }[verdict];
  const card = offering ? "the card that you would be left with" : "this card";
  const title = `When the bot plays itself, ${card} wins ${percent}% of such games`;
  return (
    <span class={classes("tag", kind)} title={title}>
      {text}
    </span>
  );
}
