import { t } from "../../i18n";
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
    if (legal.length === 0)
      return t("santorini.pick.choosing", { name: nameAt(table, view.mover) });
    if (offered) return t("santorini.no.already_offered", { god: name });
    const rival = view.gods[1 - view.mover] ?? view.offered?.[0];
    return owner < 0 && rival
      ? t("santorini.no.never_meet", { god: name, other: godName(rival) })
      : t("santorini.no.god_taken", { god: name });
  }

  function footer() {
    if (offered) return t("santorini.pick.onOffer");
    if (action && chooser !== null)
      return t(action.do === "offer" ? "santorini.pick.offerFor" : "santorini.pick.takeFor", {
        name: chooser,
      });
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
  const odds = { offering, share: percent / 100 };
  const kind = { fair: "fair", uneven: "", lopsided: percent > 50 ? "gold" : "warning" }[verdict];
  const text = verdict === "fair" ? t("santorini.odds.fair") : t(`santorini.odds.${verdict}`, odds);
  const title = t("santorini.odds.title", odds);
  return (
    <span class={classes("tag", kind)} title={title}>
      {text}
    </span>
  );
}
