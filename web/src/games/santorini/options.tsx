import { t } from "../../i18n";
import { SegmentedControl, Select } from "../../ui/fields";
import type { OptionsProps } from "../common/game";
import { ADVANCED_CARDS, godName, mayMeet, NO_GOD, powerText, SIMPLE_CARDS } from "./cards";
import type { Card, God, Santorini } from "./model";
import { pairingTable } from "./onDemand";
import { oddsOf } from "./pairings";

type Options = Santorini["options"];
type Deal = (typeof DEALS)[number];
type Deck = (typeof DECKS)[number];

const DEALS = ["choose", "draft", "random", "none", "pair"] as const;
const DECKS = ["simple", "all"] as const;

function cardsByName(): Card[] {
  const gods = [...SIMPLE_CARDS, ...ADVANCED_CARDS];
  return [NO_GOD, ...gods.sort((a, b) => a.name.localeCompare(b.name))];
}

function usesDeck(deal: Deal): boolean {
  return deal !== "none" && deal !== "pair";
}

/** Leaves out a deck that changes nothing, so that older programs still see the table. */
function optionsFor(deal: Deal, deck: Deck): Options {
  if (deal === "pair") return { gods: ["apollo", "demeter"] };
  return usesDeck(deal) && deck === "all" ? { gods: deal, deck } : { gods: deal };
}

export function OptionsForm({ options, onChange }: OptionsProps<Santorini>) {
  const { gods = "choose", deck = "simple" } = options;
  const deal = Array.isArray(gods) ? "pair" : gods;
  return (
    <div class="god-options">
      <SegmentedControl<Deal>
        label={t("santorini.gods.title")}
        choices={DEALS.map((one) => [one, t(`santorini.deal.${one}`)])}
        value={deal}
        onChange={(deal) => onChange(optionsFor(deal, deck))}
      />
      {usesDeck(deal) && (
        <SegmentedControl<Deck>
          label={t("santorini.option.deck")}
          hideLabel
          choices={DECKS.map((one) => [one, t(`santorini.deck.${one}`)])}
          value={deck}
          onChange={(deck) => onChange(optionsFor(deal, deck))}
        />
      )}
      {deal === "draft" && <p class="muted">{t("santorini.option.draftHint")}</p>}
      {deal === "random" && deck === "all" && <p class="muted">{t("santorini.option.fairHint")}</p>}
      {Array.isArray(gods) && <PairFields pair={gods} onChange={(gods) => onChange({ gods })} />}
    </div>
  );
}

function PairFields({
  pair,
  onChange,
}: {
  pair: [God, God];
  onChange: (pair: [God, God]) => void;
}) {
  const [first, second] = pair;
  const field = (label: string, god: God, rival: God, change: (god: God) => void) => (
    <div class="field">
      <Select
        label={label}
        choices={cardsByName()
          .filter((card) => mayMeet(card.god, rival))
          .map(({ god, name }) => [god, name])}
        value={god}
        onChange={change}
      />
      <p class="muted">{powerText(god)}</p>
    </div>
  );
  const odds = oddsOf(pairingTable() ?? {}, first, 0, second);
  return (
    <>
      <div class="field-row">
        {field(t("santorini.option.first"), first, second, (god) => onChange([god, second]))}
        {field(t("santorini.option.second"), second, first, (god) => onChange([first, god]))}
      </div>
      {odds?.verdict === "lopsided" && (
        <p class="callout" role="status">
          {t("santorini.odds.pair", {
            first: odds.percent > 50,
            share: Math.max(odds.percent, 100 - odds.percent) / 100,
          })}
        </p>
      )}
    </>
  );
}

export function describeOptions({ gods = "choose", deck }: Options): string[] {
  if (Array.isArray(gods))
    return [t("santorini.setting.pair", { first: godName(gods[0]), second: godName(gods[1]) })];
  const deal = gods === "choose" ? [] : [t(`santorini.setting.${gods}`)];
  return usesDeck(gods) && deck === "all" ? [...deal, t("santorini.setting.all")] : deal;
}
