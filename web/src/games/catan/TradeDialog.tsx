import { useContext, useState } from "preact/hooks";
import { nameAt } from "../../protocol/table";
import type { CatanOffer } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SegmentedControl, Select } from "../../ui/fields";
import type { PlayProps } from "../common/game";
import { Clock, PromptContext } from "../common/Prompt";
import { HandPicker, ResourceChooser } from "./cards";
import { whyNoMoreOffers } from "./disabledReasons";
import { count, handOf, islandOf, SUPPLY, total } from "./model";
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
      <Dialog title={addressed(props.scene, "Trade")} onClose={props.onClose}>
        <p class="muted">{refusals.short_turn_trade}</p>
        <BankTrade {...props} />
      </Dialog>
    );
  }
  return (
    <Dialog title={addressed(props.scene, "Trade")} onClose={props.onClose}>
      <SegmentedControl
        label="Trade with"
        hideLabel
        choices={[
          ["players", "Players"],
          ["bank", "Bank and harbours"],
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
  const title = `Counter-offer to ${nameAt(props.scene.table, props.answering.from)}`;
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
        verb="Give"
        label="You give"
        chosen={give}
        onChange={(resource) => {
          setGive(resource);
          if (resource === get) setGet(null);
        }}
        amount={give ? count(rates, give) : undefined}
        note={(resource) => `${count(rates, resource)}:1 · have ${count(hand, resource)}`}
        whyNot={(resource) =>
          count(hand, resource) < count(rates, resource) &&
          `The bank asks ${count(rates, resource)} ${resource}, and you have ${count(hand, resource)}.`
        }
      />
      <ResourceChooser
        verb="Get"
        label="You get"
        chosen={get}
        onChange={setGet}
        amount={1}
        note={(resource) => `${count(view.bank, resource)} left`}
        whyNot={(resource) =>
          (resource === give && refusals.same_resource({ resource })) ||
          (count(view.bank, resource) === 0 && `The bank has no ${resource}.`)
        }
      />
      <div class="dialog-actions">
        <Button
          class="primary"
          whyNot={!(give && get) && "Pick what to give and what to get."}
          onClick={() => give && get && act({ do: "trade_bank", give, get })}
        >
          Trade with the bank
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
        verb="Give"
        label="You give"
        picked={give}
        onChange={setGive}
        note={(resource) => `have ${count(hand, resource)}`}
        whyNot={(resource) =>
          onBothSides(get, resource) ||
          (count(give, resource) >= count(hand, resource) && `You have no more ${resource}.`)
        }
      />
      <HandPicker
        verb="Get"
        label="You get"
        picked={get}
        onChange={setGet}
        whyNot={(resource) =>
          onBothSides(give, resource) ||
          (count(get, resource) >= SUPPLY[islandOf(scene.setup)] &&
            `That is all the ${resource} there is.`)
        }
      />
      <div class="dialog-actions">
        {!answering && others.length > 1 && (
          <Select
            label="Offer to"
            hideLabel
            choices={[
              [null, "To everyone"],
              ...others.map((seat) => [seat, `To ${nameAt(scene.table, seat)}`] as const),
            ]}
            value={to}
            onChange={setTo}
          />
        )}
        <Button
          class="primary"
          whyNot={
            whyNoMoreOffers(player) || ((total(give) === 0 || total(get) === 0) && refusals.gift)
          }
          onClick={send}
        >
          Make offer
        </Button>
      </div>
    </>
  );
}
