// Discards, whom to rob, and development cards.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PlayerName } from "../../ui/SeatIcon";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { HandPicker, ResourceChooser } from "./cards";
import { whyNotPlay } from "./disabledReasons";
import { CardIcon } from "./drawings";
import { roadBuildingWarning } from "./freeRoads";
import { cardName, count, playerAt, resourceName, total } from "./model";
import type { Card, Catan, Hand, Player, Resource } from "./model";
import { addressed } from "./prompt";

interface Props extends PlayProps<Catan> {
  player: Player;
  onClose: () => void;
}

export function DiscardDialog({ scene, act, player, onClose }: Props) {
  const { hand, hand_size, discard } = player;
  const [cards, setCards] = useState<Hand>({});
  const more = discard - total(cards);
  return (
    <Dialog
      title={addressed(scene, t("catan.discard.title", { count: discard }))}
      onClose={onClose}
    >
      <p>{t("catan.discard.help", { count: hand_size })}</p>
      <HandPicker
        verb="discard"
        label={t("catan.discard.picked", { picked: total(cards), count: discard })}
        picked={cards}
        onChange={setCards}
        note={(resource) =>
          t("catan.discard.keep", { count: count(hand, resource) - count(cards, resource) })
        }
        whyNot={(resource) =>
          (more === 0 && t("catan.pick.enough")) ||
          (count(cards, resource) === count(hand, resource) &&
            t("catan.pick.noMore", { resource: resourceName(resource) }))
        }
      />
      <div class="dialog-actions">
        <Button
          class="primary"
          whyNot={more > 0 && t("catan.pick.missing", { count: more })}
          onClick={() => act({ do: "discard", cards })}
        >
          {t("catan.discard.button")}
        </Button>
      </div>
    </Dialog>
  );
}

export function RobDialog({ scene, act, tile, onClose }: Props & { tile: string }) {
  const { legal, view, table } = scene;
  return (
    <Dialog title={addressed(scene, t("catan.robber.whom"))} onClose={onClose}>
      {actionsWithVerb(legal, "move_robber").map((action) => {
        const victim = action.to === tile && playerAt(view, action.rob ?? null);
        return (
          victim && (
            <Button key={victim.seat} class="victim large" onClick={() => act(action)}>
              <PlayerName seat={victim.seat} name={nameAt(table, victim.seat)} />
              <small>
                {t("catan.robber.victim", { cards: victim.hand_size, points: victim.points })}
              </small>
            </Button>
          )
        );
      })}
    </Dialog>
  );
}

export function CardDialog(props: Props & { card: Card }) {
  const { scene, act, player, card, onClose } = props;
  const whyNot = whyNotPlay(scene, player, card);
  return (
    <Dialog title={addressed(scene, cardName(card))} onClose={onClose}>
      <div class="card-text">
        <span class="card development">
          <CardIcon card={card} />
        </span>
        <p>{t(`catan.card.${card}.effect`)}</p>
      </div>
      {whyNot && <p class="callout">{whyNot}</p>}
      {!whyNot && card === "monopoly" && <Monopoly {...props} />}
      {!whyNot && card === "year_of_plenty" && <YearOfPlenty {...props} />}
      {!whyNot && card === "road_building" && <RoadBuilding {...props} />}
      {!whyNot && card === "knight" && (
        <PlayCard card={card} onClick={() => act({ do: "play_knight" })} />
      )}
    </Dialog>
  );
}

function PlayCard({
  card,
  ...button
}: {
  card: Card;
  whyNot?: string | false;
  onClick: () => void;
}) {
  return (
    <div class="dialog-actions">
      <Button class="primary" {...button}>
        {t("catan.card.play", { card: cardName(card) })}
      </Button>
    </div>
  );
}

function RoadBuilding({ scene, act, player, onClose }: Props) {
  const warning = roadBuildingWarning(scene, player);
  const play = () => act({ do: "play_road_building" });
  if (!warning) return <PlayCard card="road_building" onClick={play} />;
  return (
    <>
      <p class="callout">{warning}</p>
      <div class="dialog-actions">
        <Button class="primary" onClick={onClose}>
          {t("catan.card.keep")}
        </Button>
        <Button onClick={play}>{t("catan.card.playAnyway")}</Button>
      </div>
    </>
  );
}

function Monopoly({ act }: Props) {
  const [resource, setResource] = useState<Resource | null>(null);
  return (
    <>
      <ResourceChooser
        verb="takeAll"
        label={t("catan.pick.youTakeAll")}
        chosen={resource}
        onChange={setResource}
        whyNot={() => false}
      />
      <PlayCard
        card="monopoly"
        whyNot={!resource && t("catan.pick.resource")}
        onClick={() => resource && act({ do: "play_monopoly", resource })}
      />
    </>
  );
}

function YearOfPlenty({ scene: { view }, act }: Props) {
  const [take, setTake] = useState<Hand>({});
  const more = Math.min(2, total(view.bank)) - total(take);
  return (
    <>
      <HandPicker
        verb="take"
        label={t("catan.pick.youTake")}
        picked={take}
        onChange={setTake}
        note={(resource) => t("catan.pick.left", { count: count(view.bank, resource) })}
        whyNot={(resource) =>
          (more === 0 && t("catan.pick.enough")) ||
          (count(take, resource) === count(view.bank, resource) &&
            t("catan.pick.bankNoMore", { resource: resourceName(resource) }))
        }
      />
      <PlayCard
        card="year_of_plenty"
        whyNot={more > 0 && t("catan.pick.missing", { count: more })}
        onClick={() => act({ do: "play_year_of_plenty", take })}
      />
    </>
  );
}
