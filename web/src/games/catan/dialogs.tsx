// Discards, whom to rob, and development cards.
import { useState } from "preact/hooks";
import { nameAt } from "../../protocol/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PlayerName } from "../../ui/SeatIcon";
import { plural } from "../../util/text";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { HandPicker, ResourceChooser } from "./cards";
import { whyNotPlay } from "./disabledReasons";
import { CardIcon } from "./drawings";
import { roadBuildingWarning } from "./freeRoads";
import { CARDS, count, playerAt, total } from "./model";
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
    <Dialog title={addressed(scene, `Discard ${plural(discard, "card")}`)} onClose={onClose}>
      <p>A 7 was rolled, and you hold {hand_size} cards. Half of them go back to the bank.</p>
      <HandPicker
        verb="Discard"
        label={`${total(cards)} of ${discard} picked`}
        picked={cards}
        onChange={setCards}
        note={(resource) => `keep ${count(hand, resource) - count(cards, resource)}`}
        whyNot={(resource) =>
          (more === 0 && "That is enough. Take one back to change it.") ||
          (count(cards, resource) === count(hand, resource) && `You have no more ${resource}.`)
        }
      />
      <div class="dialog-actions">
        <Button
          class="primary"
          whyNot={more > 0 && `Pick ${more} more.`}
          onClick={() => act({ do: "discard", cards })}
        >
          Discard
        </Button>
      </div>
    </Dialog>
  );
}

export function RobDialog({ scene, act, tile, onClose }: Props & { tile: string }) {
  const { legal, view, table } = scene;
  return (
    <Dialog title={addressed(scene, "Whom do you rob?")} onClose={onClose}>
      {actionsWithVerb(legal, "move_robber").map((action) => {
        const victim = action.to === tile && playerAt(view, action.rob ?? null);
        return (
          victim && (
            <Button key={victim.seat} class="victim large" onClick={() => act(action)}>
              <PlayerName seat={victim.seat} name={nameAt(table, victim.seat)} />
              <small>
                {plural(victim.hand_size, "card")} · {plural(victim.points, "point")}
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
    <Dialog title={addressed(scene, CARDS[card].name)} onClose={onClose}>
      <div class="card-text">
        <span class="card development">
          <CardIcon card={card} />
        </span>
        <p>{CARDS[card].effect}</p>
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
        Play {CARDS[card].name}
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
          Keep the card
        </Button>
        <Button onClick={play}>Play it anyway</Button>
      </div>
    </>
  );
}

function Monopoly({ act }: Props) {
  const [resource, setResource] = useState<Resource | null>(null);
  return (
    <>
      <ResourceChooser
        verb="Take all"
        label="You take all"
        chosen={resource}
        onChange={setResource}
        whyNot={() => false}
      />
      <PlayCard
        card="monopoly"
        whyNot={!resource && "Pick a resource."}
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
        verb="Take"
        label="You take"
        picked={take}
        onChange={setTake}
        note={(resource) => `${count(view.bank, resource)} left`}
        whyNot={(resource) =>
          (more === 0 && "That is enough. Take one back to change it.") ||
          (count(take, resource) === count(view.bank, resource) &&
            `The bank has no more ${resource}.`)
        }
      />
      <PlayCard
        card="year_of_plenty"
        whyNot={more > 0 && `Pick ${more} more.`}
        onClick={() => act({ do: "play_year_of_plenty", take })}
      />
    </>
  );
}
