// The lower part of an offer's card: the viewer's buttons, or everybody's answers.
import { useState } from "preact/hooks";
import { rich, t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { PlayerName } from "../../ui/SeatIcon";
import { span } from "../../ui/tags";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { sharedName } from "../common/sharedName";
import {
  DECLINE_REASONS,
  describeAnswer,
  describeReason,
  reasonOf,
  withLastAnswers,
} from "./answers";
import { whyNoMoreOffers, whyNotAfford } from "./disabledReasons";
import { describeHand, missingCards, playerAt, total } from "./model";
import type { Catan, DeclineReason } from "./model";
import { describeOfferEnding } from "./offerEndings";
import { askedSeats, type ShownOffer } from "./shownOffers";

/** A row has room for this many answers with their names. */
const ANSWERS_IN_A_ROW = 3;

export interface OfferProps extends PlayProps<Catan>, ShownOffer {
  onCounter: (offer: CatanOffer) => void;
}

/** `asked` says whether the viewer is one of those who were asked. */
export function OfferAnswers({ asked, ...props }: OfferProps & { asked: boolean }) {
  const answers = askedSeats(props.offer).length;
  const many = answers > ANSWERS_IN_A_ROW;
  // Those who were asked have a row of buttons here first, and the card must keep its height.
  const listed = !asked && answers >= ANSWERS_IN_A_ROW;
  return (
    <div
      class={classes("answers", many && "many-answers", listed && "listed")}
      style={{ "--answers": answers }}
    >
      <Answers {...props} brief={many && asked} />
    </div>
  );
}

/** `brief` leaves out the reasons, for which five answers in a narrow row have no room. */
function Answers(props: OfferProps & { brief: boolean }) {
  const { scene, offer, endedAt } = props;
  const list = (shown: CatanOffer) =>
    askedSeats(shown).map((seat) => <Answer key={seat} {...props} offer={shown} seat={seat} />);
  if (endedAt !== undefined) {
    const answered = props.brief ? null : withLastAnswers(offer, scene.log);
    return (
      <>
        <p role="status" class={classes(answered && "visually-hidden")}>
          {describeOfferEnding(scene, offer.id)}
        </p>
        {answered && list(answered)}
      </>
    );
  }
  // `legal` is empty while the hand is covered, so nothing here can give it away.
  const may = (verb: "decline" | "withdraw") =>
    actionsWithVerb(scene.legal, verb).some((action) => action.offer === offer.id);
  if (may("decline")) return <AnswerButtons key={scene.seat} {...props} />;
  const missing = missingCards(playerAt(scene.view, scene.seat)?.hand, offer.give);
  if (may("withdraw") && total(missing) > 0) {
    return <p role="status">{t("catan.offer.spent", { cards: describeHand(missing) })}</p>;
  }
  return list(offer);
}

function AnswerButtons({ scene, act, offer, onCounter }: OfferProps) {
  const [givingReason, setGivingReason] = useState(false);
  const player = playerAt(scene.view, scene.seat);
  const accept = actionsWithVerb(scene.legal, "accept").find((one) => one.offer === offer.id);
  const name = sharedName(scene);
  const decline = (reason?: DeclineReason) => act({ do: "decline", offer: offer.id, reason });
  if (!player) return null;
  if (givingReason) return <Reasons onChoose={decline} onBack={() => setGivingReason(false)} />;
  return (
    <>
      <div class="decline">
        <Button class="small" next onClick={() => decline()}>
          {t("common.decline")}
        </Button>
        <Button
          class="small"
          icon="down"
          label={t("catan.offer.declineWhy")}
          onClick={() => setGivingReason(true)}
        />
      </div>
      <Button class="small" whyNot={whyNoMoreOffers(player)} onClick={() => onCounter(offer)}>
        {t("catan.offer.counter")}
      </Button>
      <Button
        class="small primary"
        whyNot={!accept && (whyNotAfford(player.hand, offer.get) ?? t("catan.offer.notNow"))}
        onClick={() => accept && act(accept)}
      >
        <span class="one-line">
          {name ? t("catan.offer.acceptAs", { name }) : t("catan.offer.accept")}
        </span>
      </Button>
    </>
  );
}

function Reasons(props: { onChoose: (reason: DeclineReason) => void; onBack: () => void }) {
  return (
    <>
      {DECLINE_REASONS.map((reason) => (
        <Button
          key={reason}
          class="small reason"
          label={t("catan.offer.declineWith", { reason: describeReason(reason) })}
          next
          onClick={() => props.onChoose(reason)}
        >
          {describeReason(reason)}
        </Button>
      ))}
      <Button class="small quiet" icon="close" label={t("common.back")} onClick={props.onBack} />
    </>
  );
}

/** One seat's answer, or the button that takes up its acceptance. */
function Answer(props: OfferProps & { seat: number; brief: boolean }) {
  const { scene, act, offer, seat, brief } = props;
  const name = nameAt(scene.table, seat);
  const confirm = actionsWithVerb(scene.legal, "confirm").find(
    (one) => one.offer === offer.id && one.with === seat,
  );
  if (confirm) {
    return (
      <Button
        class="small primary answer"
        label={t("catan.offer.confirmLabel", { name })}
        onClick={() => act(confirm)}
      >
        <span class="one-line">{rich("catan.offer.confirm", { wide: span("with") })}</span>{" "}
        <span class="one-line">
          <PlayerName seat={seat} name={name} />
        </span>
      </Button>
    );
  }
  const reason = !brief && reasonOf(offer, seat);
  return (
    <p class="answer" title={name}>
      <span class="one-line">
        <PlayerName seat={seat} name={name} />
      </span>{" "}
      {reason ? (
        <small class="reason">
          {rich("catan.answer.reason", {
            hidden: span("visually-hidden"),
            reason: describeReason(reason),
          })}
        </small>
      ) : (
        <small>{describeAnswer(offer, seat)}</small>
      )}
    </p>
  );
}
