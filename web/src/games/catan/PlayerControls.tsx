// The viewer's own cards and buttons.
import { rich, t } from "../../i18n";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { PathIcon } from "../../ui/Icon";
import { span } from "../../ui/tags";
import type { PlayProps } from "../common/game";
import { sharedName } from "../common/sharedName";
import { CardFace, CardName, MiniCards } from "./cards";
import { whyNotBuy, whyNotNow, whyNotRoll } from "./disabledReasons";
import { CardIcon, City, Road, Settlement, STAT_ICONS } from "./drawings";
import { cardName, COSTS, count, describeHand, RESOURCES } from "./model";
import type { Card, Catan, Piece, Player, Purchase } from "./model";

interface Props extends PlayProps<Catan> {
  player: Player;
  building: Piece | null;
  onBuild: (piece: Piece | null) => void;
  onCard: (card: Card) => void;
  onTrade: () => void;
}

export function PlayerControls({ scene, act, player, building, onBuild, onCard, onTrade }: Props) {
  const name = sharedName(scene);
  const buy = (purchase: Purchase) => {
    if (purchase === "card") act({ do: "buy_card" });
    else onBuild(building === purchase ? null : purchase);
  };
  return (
    <section
      class={classes(
        "panel player-controls secret",
        scene.view.phase.startsWith("setup") && "setup",
      )}
      aria-label={name ? t("catan.controls.of", { name }) : t("catan.controls.yours")}
      data-covered={t("catan.controls.covered")}
    >
      <OwnCards player={player} onCard={onCard} />
      <div class="purchases">
        {(["road", "settlement", "city", "card"] as const).map((purchase) => (
          <Button
            key={purchase}
            class="purchase"
            label={`${t(`catan.buy.${purchase}`)}: ${describeHand(COSTS[purchase])}`}
            pressed={purchase === "card" ? undefined : building === purchase}
            whyNot={whyNotBuy(scene, player, purchase)}
            onClick={() => buy(purchase)}
          >
            <PurchaseIcon purchase={purchase} seat={player.seat} />
            {t(`catan.buy.${purchase}`)}
            <MiniCards hand={COSTS[purchase]} />
          </Button>
        ))}
      </div>
      {/* Each button keeps its place, so that a second press of Roll cannot end the turn. */}
      <div class="turn-buttons">
        {/* A turn's first button is a new element, so that it takes the keyboard's focus. */}
        <Button
          key={scene.view.turn}
          class="primary roll"
          next
          whyNot={whyNotRoll(scene)}
          onClick={() => act({ do: "roll" })}
        >
          {t("catan.controls.roll")}
        </Button>
        <Button
          key={scene.view.short_turn ? "short" : "full"}
          icon="swap"
          next
          whyNot={whyNotNow(scene)}
          onClick={onTrade}
        >
          {t("catan.trade.button")}
        </Button>
        <Button
          class="primary end-turn"
          label={name ? t("catan.controls.endLabel", { name }) : undefined}
          whyNot={whyNotNow(scene)}
          onClick={() => act({ do: "end_turn" })}
        >
          {name
            ? rich("catan.controls.endOf", { name, wide: span("one-line wide-only") })
            : t("turn.end")}
        </Button>
      </div>
    </section>
  );
}

function OwnCards({ player, onCard }: Pick<Props, "player" | "onCard">) {
  const held = player.cards?.held ?? [];
  return (
    <div class="hand" data-hand={player.seat}>
      <div
        class="resources"
        role="img"
        aria-label={t("catan.controls.hand", { cards: describeHand(player.hand ?? {}) })}
      >
        {RESOURCES.map((resource) => (
          <CardFace key={resource} resource={resource} amount={count(player.hand, resource)} />
        ))}
      </div>
      {[...new Set(held)].map((card) => {
        const copies = held.filter((one) => one === card).length;
        return (
          <Button
            key={card}
            class={classes("card-button", player.cards?.playable.includes(card) && "playable")}
            label={t("catan.controls.card", { card: cardName(card), copies })}
            onClick={() => onCard(card)}
          >
            <span class="card development">
              <CardIcon card={card} />
              <CardName name={t(`catan.card.${card}.short`)} />
              {copies > 1 && <b class="amount">{copies}</b>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}

function PurchaseIcon({ purchase, seat }: { purchase: Purchase; seat: number }) {
  if (purchase === "card") return <PathIcon path={STAT_ICONS.card} />;
  return (
    <svg viewBox="-24 -26 48 46" aria-hidden="true">
      {purchase === "road" && (
        <g transform="rotate(-35)">
          <Road seat={seat} />
        </g>
      )}
      {purchase === "settlement" && <Settlement seat={seat} />}
      {purchase === "city" && <City seat={seat} />}
    </svg>
  );
}
