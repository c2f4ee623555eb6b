import { useContext, useState } from "preact/hooks";
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SegmentedControl, Select } from "../../ui/fields";
import type { PlayProps } from "../common/game";
import { Clock, PromptContext } from "../common/Prompt";
import { HandPicker, ResourceChooser } from "./cards";
import { whyNoMoreOffers } from "./disabledReasons";
import { count, describeAmount, handOf, islandOf, resourceName, SUPPLY, total } from "./model";
import type { Catan, Hand, Player, Resource } from "./model";
import { addressed } from "./prompt";
import { refusals } from "./refusals";

interface Props extends PlayProps<Catan> {
  player: Player;
  onClose: () => void;
}

export function TradeDialog(props: Props) {
  const [partner, setPartner] = useState("players");
  if (props.scene.view.short_turn) {
    return (
      <Dialog title={addressed(props.scene, t("catan.trade.title"))} onClose={props.onClose}>
        <p class="muted">{t(refusals.short_turn_trade)}</p>
        <BankTrade {...props} />
      </Dialog>
    );
  }
  return (
    <Dialog title={addressed(props.scene, t("catan.trade.title"))} onClose={props.onClose}>
      <SegmentedControl
        label={t("catan.trade.with")}
        hideLabel
        choices={[
          ["players", t("common.players")],
          ["bank", t("catan.trade.bank")],
        ]}
        value={partner}
        onChange={setPartner}
      />
      {partner === "bank" ? <BankTrade {...props} /> : <OfferForm {...props} />}
    </Dialog>
  );
}

export function CounterDialog(props: Props & { answering: CatanOffer }) {
  const { deadline } = useContext(PromptContext);
  const title = t("catan.trade.counterTo", {
    name: nameAt(props.scene.table, props.answering.from),
  });
  return (
    <Dialog title={addressed(props.scene, title)} onClose={props.onClose}>
      {typeof deadline === "number" && <Clock deadline={deadline} />}
      <OfferForm {...props} />
    </Dialog>
  );
}

function BankTrade({ scene: { view }, act, player: { hand, rates } }: Props) {
  const [give, setGive] = useState<Resource | null>(null);
  const [get, setGet] = useState<Resource | null>(null);
  return (
    <>
      <ResourceChooser
        verb="give"
        label={t("catan.trade.youGive")}
        chosen={give}
        onChange={(resource) => {
          setGive(resource);
          if (resource === get) setGet(null);
        }}
        amount={give ? count(rates, give) : undefined}
        note={(resource) =>
          t("catan.trade.rate", { rate: count(rates, resource), held: count(hand, resource) })
        }
        whyNot={(resource) =>
          count(hand, resource) < count(rates, resource) &&
          t("catan.trade.bankAsks", {
            cards: describeAmount(resource, count(rates, resource)),
            held: count(hand, resource),
          })
        }
      />
      <ResourceChooser
        verb="get"
        label={t("catan.trade.youGet")}
        chosen={get}
        onChange={setGet}
        amount={1}
        note={(resource) => t("catan.pick.left", { count: count(view.bank, resource) })}
        whyNot={(resource) =>
          (resource === give && refusals.same_resource({ resource })) ||
          (count(view.bank, resource) === 0 &&
            t("catan.trade.bankHasNone", { resource: resourceName(resource) }))
        }
      />
      <div class="dialog-actions">
        <Button
          class="primary"
          whyNot={!(give && get) && t("catan.trade.pickBoth")}
          onClick={() => give && get && act({ do: "trade_bank", give, get })}
        >
          {t("catan.trade.withBank")}
        </Button>
      </div>
    </>
  );
}

function OfferForm({ scene, act, player, answering }: Props & { answering?: CatanOffer }) {
  const { hand } = player;
  const [give, setGive] = useState<Hand>(() =>
    handOf((resource) => Math.min(count(answering?.get, resource), count(hand, resource))),
  );
  const [get, setGet] = useState<Hand>(answering?.give ?? {});
  const [to, setTo] = useState<number | null>(null);
  const others = scene.setup.order.filter((seat) => seat !== player.seat);
  const onBothSides = (other: Hand, resource: Resource) =>
    count(other, resource) > 0 && refusals.same_resource({ resource });

  function send() {
    if (answering) act({ do: "counter", offer: answering.id, give, get });
    else act({ do: "offer", give, get, to: to === null ? undefined : [to] });
  }

  return (
    <>
      <HandPicker
        verb="give"
        label={t("catan.trade.youGive")}
        picked={give}
        onChange={setGive}
        note={(resource) => t("catan.pick.held", { count: count(hand, resource) })}
        whyNot={(resource) =>
          onBothSides(get, resource) ||
          (count(give, resource) >= count(hand, resource) &&
            t("catan.pick.noMore", { resource: resourceName(resource) }))
        }
      />
      <HandPicker
        verb="get"
        label={t("catan.trade.youGet")}
        picked={get}
        onChange={setGet}
        whyNot={(resource) =>
          onBothSides(give, resource) ||
          (count(get, resource) >= SUPPLY[islandOf(scene.setup)] &&
            t("catan.trade.allThereIs", { resource: resourceName(resource) }))
        }
      />
      <div class="dialog-actions">
        {!answering && others.length > 1 && (
          <Select
            label={t("catan.trade.offerTo")}
            hideLabel
            choices={[
              [null, t("catan.trade.toEveryone")],
              ...others.map(
                (seat) => [seat, t("catan.trade.to", { name: nameAt(scene.table, seat) })] as const,
              ),
            ]}
            value={to}
            onChange={setTo}
          />
        )}
        <Button
          class="primary"
          whyNot={
            whyNoMoreOffers(player) || ((total(give) === 0 || total(get) === 0) && t(refusals.gift))
          }
          onClick={send}
        >
          {t("catan.trade.offer")}
        </Button>
      </div>
    </>
  );
}
