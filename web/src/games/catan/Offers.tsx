import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { PlayerName } from "../../ui/SeatIcon";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { MiniCards } from "./cards";
import { whyNoMoreOffers, whyNotAfford } from "./disabledReasons";
import { playerAt, type Catan } from "./model";

interface Props extends PlayProps<Catan> {
  onCounter: (offer: CatanOffer) => void;
}

export function Offers(props: Props) {
  const { offers } = props.scene.view;
  if (offers.length === 0 || props.scene.due.length === 0) return null;
  return (
    <section class="offers" aria-label="Trade offers">
      {offers.toReversed().map((offer) => (
        <Offer key={offer.id} {...props} offer={offer} />
      ))}
    </section>
  );
}

function Offer(props: Props & { offer: CatanOffer }) {
  const { scene, act, offer } = props;
  const { seat, table, view, legal } = scene;
  const mine = offer.from === seat;
  const asked = seat !== null && offer.waiting.includes(seat);
  const counter = offer.from !== view.on_turn;
  const withdraw = actionsWithVerb(legal, "withdraw").find((action) => action.offer === offer.id);
  return (
    <div class={`offer seat-${offer.from}`}>
      <div class="offer-heading">
        <p>
          {mine ? <b>You</b> : <PlayerName seat={offer.from} name={nameAt(table, offer.from)} />}{" "}
          {counter ? "counter" : "offer"}
          {!mine && "s"}
        </p>
        {withdraw && (
          <Button class="quiet small" onClick={() => act(withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
      <div class="terms">
        <p>
          <small>{mine ? "You give" : asked ? "You get" : "Gives"}</small>{" "}
          <MiniCards hand={offer.give} />
        </p>
        <p>
          <small>{mine ? "You get" : asked ? "You give" : "Wants"}</small>{" "}
          <MiniCards hand={offer.get} />
        </p>
      </div>
      {asked ? <AnswerButtons {...props} /> : <AnswerList {...props} />}
    </div>
  );
}

function AnswerButtons({
  scene: { legal, view, seat },
  act,
  offer,
  onCounter,
}: Props & { offer: CatanOffer }) {
  const player = playerAt(view, seat);
  const accept = actionsWithVerb(legal, "accept").find((action) => action.offer === offer.id);
  const decline = actionsWithVerb(legal, "decline").find((action) => action.offer === offer.id);
  if (!player || !decline) return null;
  return (
    <div class="answers">
      <Button class="small" next onClick={() => act(decline)}>
        Decline
      </Button>
      {offer.from === view.on_turn && (
        <Button class="small" whyNot={whyNoMoreOffers(player)} onClick={() => onCounter(offer)}>
          Counter
        </Button>
      )}
      <Button
        class="small primary"
        whyNot={
          !accept && (whyNotAfford(player.hand, offer.get) ?? "The offer cannot be taken now.")
        }
        onClick={() => accept && act(accept)}
      >
        Accept
      </Button>
    </div>
  );
}

function AnswerList({ scene: { legal, table }, act, offer }: Props & { offer: CatanOffer }) {
  const seats = [...offer.accepted, ...offer.waiting, ...offer.declined].sort();
  return (
    <ul>
      {seats.map((seat) => {
        const name = nameAt(table, seat);
        const confirm = actionsWithVerb(legal, "confirm").find(
          (one) => one.offer === offer.id && one.with === seat,
        );
        return (
          <li key={seat}>
            <PlayerName seat={seat} name={name} />
            {confirm ? (
              <Button
                class="small primary"
                label={`Confirm with ${name}`}
                onClick={() => act(confirm)}
              >
                Confirm
              </Button>
            ) : (
              <small>
                {offer.accepted.includes(seat)
                  ? "accepts"
                  : offer.waiting.includes(seat)
                    ? "is thinking"
                    : "declines"}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
