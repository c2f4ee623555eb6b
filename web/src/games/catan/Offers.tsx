import { nameAt, type CatanOffer } from "../../protocol";
import { Button } from "../../ui/Button";
import { PlayerName } from "../../ui/Emblem";
import { only } from "../actions";
import type { PlayProps } from "../game";
import { Chips } from "./cards";
import { playerAt, shortfall, type Catan } from "./model";
import { whyNoMoreOffers } from "./TradeDialog";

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
  const withdraw = only(legal, "withdraw").find((action) => action.offer === offer.id);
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
          <Chips hand={offer.give} />
        </p>
        <p>
          <small>{mine ? "You get" : asked ? "You give" : "Wants"}</small>{" "}
          <Chips hand={offer.get} />
        </p>
      </div>
      {asked ? <Answers {...props} /> : <Responses {...props} />}
    </div>
  );
}

function Answers({
  scene: { legal, view, seat },
  act,
  offer,
  onCounter,
}: Props & { offer: CatanOffer }) {
  const player = playerAt(view, seat);
  const accept = only(legal, "accept").find((action) => action.offer === offer.id);
  const decline = only(legal, "decline").find((action) => action.offer === offer.id);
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
        whyNot={!accept && (shortfall(player.hand, offer.get) ?? "The offer cannot be taken now.")}
        onClick={() => accept && act(accept)}
      >
        Accept
      </Button>
    </div>
  );
}

function Responses({ scene: { legal, table }, act, offer }: Props & { offer: CatanOffer }) {
  const seats = [...offer.accepted, ...offer.waiting, ...offer.declined].sort();
  return (
    <ul>
      {seats.map((seat) => {
        const name = nameAt(table, seat);
        const confirm = only(legal, "confirm").find(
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
