import type { ComponentChildren } from "preact";
import { joinWithAnd, t } from "../../i18n";
import { classes } from "../../ui/classes";
import type { Scene } from "../common/game";
import { godName, powerText } from "./cards";
import { hasLostPower, powerStatus, restrictionOf } from "./effects";
import { GodIcon } from "./GodIcon";
import { powerOf, type God, type Santorini, type View } from "./model";

export function SeatSummary({ scene: { view }, seat }: { scene: Scene<Santorini>; seat: number }) {
  const [card, power] = [view.gods[seat], powerOf(view, seat)];
  const [offered] = view.offered ?? [];
  // Among thirty cards the first offer may be out of sight while its rival is picked.
  if (offered && view.step === "offer" && view.mover === seat) {
    return (
      <GodSummary god={offered}>
        <span class="tag gold">{t("santorini.pick.onOffer")}</span>
      </GodSummary>
    );
  }
  if (!card) return <p class="muted">{t("santorini.pick.notYet")}</p>;
  const restriction = restrictionOf(view, seat);
  return (
    <>
      <GodSummary god={card} powerless={hasLostPower(view, seat)}>
        {powerStatus(view, seat).map((text) => (
          <span key={text} class="tag gold">
            {text}
          </span>
        ))}{" "}
        {restriction && <span class="tag warning">{restriction}</span>}
      </GodSummary>
      {power !== card && power !== "none" && <GodSummary god={power} />}
      {card === "chaos" && <Pile view={view} />}
    </>
  );
}

function GodSummary(props: { god: God; powerless?: boolean; children?: ComponentChildren }) {
  const { god, powerless, children } = props;
  return (
    <div class={classes("god-summary", powerless && "powerless")}>
      <GodIcon god={god} />
      <strong>
        {godName(god)} {children}
      </strong>
      <span>{powerText(god)}</span>
    </div>
  );
}

function Pile({ view: { pile = [], draw_due } }: { view: View }) {
  if (pile.length === 0) return null;
  return (
    <details class="chaos-pile">
      <summary>
        {draw_due ? t("santorini.pile.draws") : t("santorini.pile.left", { count: pile.length })}
      </summary>
      {joinWithAnd(pile.map(godName))}
    </details>
  );
}
