import { useLayoutEffect, useRef } from "preact/hooks";
import { rich, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { PlayerName } from "../../ui/SeatIcon";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { MiniCards } from "./cards";
import type { Catan } from "./model";
import { OfferAnswers, type OfferProps } from "./OfferAnswers";
import { askedSeats, SETTLING_MS, useShownOffers } from "./shownOffers";

interface Props extends PlayProps<Catan> {
  onCounter: (offer: CatanOffer) => void;
}

export function Offers({ hidden, ...props }: Props & { hidden: boolean }) {
  const shown = useShownOffers(props.scene);
  if (shown.length === 0 || hidden) return null;
  return (
    <section class="offers" aria-label={t("catan.offer.list")} tabindex={0}>
      {shown.map((one, index) => (
        <Offer
          key={one.offer.id}
          {...props}
          {...one}
          settling={one.movedAt !== undefined && performance.now() - one.movedAt < SETTLING_MS}
          place={
            shown.length > 1 && t("catan.offer.place", { number: index + 1, count: shown.length })
          }
        />
      ))}
    </section>
  );
}

function Offer({
  place,
  settling,
  ...props
}: OfferProps & { place: string | false; settling: boolean }) {
  const { scene, act, offer, counter, endedAt } = props;
  const { seat, table, legal } = scene;
  const asked = askedSeats(offer).some((one) => one === seat);
  const withdraw = actionsWithVerb(legal, "withdraw").find((action) => action.offer === offer.id);
  const [gives, gets] = scene.shared
    ? [t("catan.offer.gives"), t("catan.offer.wants")]
    : termLabels(offer.from === seat, asked);
  const element = useRef<HTMLDivElement>(null);
  const madeOnTurn = offer.from === seat && !counter;
  // Where offers lie side by side, the answers to a further one would be out of sight.
  useLayoutEffect(() => {
    const [card, row] = [element.current, element.current?.parentElement];
    if (!madeOnTurn || !card || !row) return;
    row.scrollBy(card.getBoundingClientRect().left - row.getBoundingClientRect().left, 0);
  }, [madeOnTurn]);
  return (
    <div
      ref={element}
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
          {rich(counter ? "catan.offer.counterFrom" : "catan.offer.from", {
            name: <PlayerName seat={offer.from} name={nameAt(table, offer.from)} />,
          })}
        </p>
        {place && <small class="offer-place">{place}</small>}
        {withdraw && (
          <Button class="quiet small" onClick={() => act(withdraw)}>
            {t("common.withdraw")}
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
      <OfferAnswers {...props} asked={asked} />
    </div>
  );
}

function termLabels(mine: boolean, asked: boolean): string[] {
  if (mine) return [t("catan.trade.youGive"), t("catan.trade.youGet")];
  return asked
    ? [t("catan.trade.youGet"), t("catan.trade.youGive")]
    : [t("catan.offer.gives"), t("catan.offer.wants")];
}
