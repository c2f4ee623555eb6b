import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { PlayerName } from "../../ui/SeatIcon";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { sharedName } from "../common/sharedName";
import { MiniCards } from "./cards";
import { whyNoMoreOffers, whyNotAfford } from "./disabledReasons";
import { describeHand, missingCards, playerAt, total, type Catan } from "./model";
import { describeOfferEnding } from "./offerEndings";
import { askedSeats, SETTLING_MS, useShownOffers, type ShownOffer } from "./shownOffers";

interface Props extends PlayProps<Catan> {
  onCounter: (offer: CatanOffer) => void;
}

type OfferProps = Props & ShownOffer;

export function Offers({ hidden, ...props }: Props & { hidden: boolean }) {
  const shown = useShownOffers(props.scene);
  if (shown.length === 0 || hidden) return null;
  return (
    <section class="offers" aria-label="Trade offers" tabindex={0}>
      {shown.map((one, index) => (
        <Offer
          key={one.offer.id}
          {...props}
          {...one}
          place={shown.length > 1 && `${index + 1} of ${shown.length}`}
        />
      ))}
    </section>
  );
}

function Offer({ place, ...props }: OfferProps & { place: string | false }) {
  const { scene, act, offer, counter, endedAt, movedAt } = props;
  const settling = movedAt !== undefined && performance.now() - movedAt < SETTLING_MS;
  const { seat, table, legal } = scene;
  const asked = askedSeats(offer).some((one) => one === seat);
  const withdraw = actionsWithVerb(legal, "withdraw").find((action) => action.offer === offer.id);
  const [gives, gets] = scene.shared ? ["Gives", "Wants"] : termLabels(offer.from === seat, asked);
  return (
    <div
      class={classes(
        "offer",
        `seat-${offer.from}`,
        endedAt !== undefined && "ended",
        settling && "settling",
        offer.from === seat && "own",
      )}
    >
      <div class="offer-heading">
        <p>
          <PlayerName seat={offer.from} name={nameAt(table, offer.from)} />{" "}
          {counter ? "counters" : "offers"}
        </p>
        {place && <small class="offer-place">{place}</small>}
        {withdraw && (
          <Button class="quiet small" onClick={() => act(withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
      <div class="terms">
        <p>
          <small>{gives}</small> <MiniCards hand={offer.give} />
        </p>
        <p>
          <small>{gets}</small> <MiniCards hand={offer.get} />
        </p>
      </div>
      <div class="answers">
        <Answers {...props} />
      </div>
    </div>
  );
}

function termLabels(mine: boolean, asked: boolean): string[] {
  if (mine) return ["You give", "You get"];
  return asked ? ["You get", "You give"] : ["Gives", "Wants"];
}

function Answers(props: OfferProps) {
  const { scene, offer, endedAt } = props;
  if (endedAt !== undefined) return <p role="status">{describeOfferEnding(scene, offer.id)}</p>;
  // `legal` is empty while the hand is covered, so nothing here can give it away.
  const may = (verb: "decline" | "withdraw") =>
    actionsWithVerb(scene.legal, verb).some((action) => action.offer === offer.id);
  if (may("decline")) return <AnswerButtons {...props} />;
  const missing = missingCards(playerAt(scene.view, scene.seat)?.hand, offer.give);
  if (may("withdraw") && total(missing) > 0) {
    return <p role="status">The cards for this are spent: {describeHand(missing)} short</p>;
  }
  return askedSeats(offer).map((seat) => <Answer key={seat} {...props} seat={seat} />);
}

function AnswerButtons({ scene, act, offer, counter, onCounter }: OfferProps) {
  const player = playerAt(scene.view, scene.seat);
  const accept = actionsWithVerb(scene.legal, "accept").find((one) => one.offer === offer.id);
  const name = sharedName(scene);
  if (!player) return null;
  return (
    <>
      <Button class="small" next onClick={() => act({ do: "decline", offer: offer.id })}>
        Decline
      </Button>
      {!counter && (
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
        <span class="one-line">{name ? `Accept as ${name}` : "Accept"}</span>
      </Button>
    </>
  );
}

/** One seat's answer, or the button that takes up its acceptance. */
function Answer({ scene: { legal, table }, act, offer, seat }: OfferProps & { seat: number }) {
  const name = nameAt(table, seat);
  const confirm = actionsWithVerb(legal, "confirm").find(
    (one) => one.offer === offer.id && one.with === seat,
  );
  if (confirm) {
    return (
      <Button
        class="small primary answer"
        label={`Confirm with ${name}`}
        onClick={() => act(confirm)}
      >
        <span class="one-line">Confirm with</span> <bdi class="one-line">{name}</bdi>
      </Button>
    );
  }
  return (
    <p class="answer">
      <span class="one-line">
        <PlayerName seat={seat} name={name} />
      </span>{" "}
      <small class="one-line">{describeAnswer(offer, seat)}</small>
    </p>
  );
}

function describeAnswer({ accepted, waiting, countered }: CatanOffer, seat: number): string {
  if (accepted.includes(seat)) return "accepts";
  if (waiting.includes(seat)) return "is thinking";
  return countered?.includes(seat) ? "counters" : "declines";
}
