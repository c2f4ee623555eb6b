import { SegmentedControl, Select } from "../../ui/fields";
import type { OptionsProps } from "../common/game";
import { CARDS, godName, mayMeet, powerText } from "./cards";
import type { God, Santorini } from "./model";
import { pairingTable } from "./onDemand";
import { oddsOf } from "./pairings";

type Options = Santorini["options"];
type Deal = (typeof DEALS)[number][0];
type Deck = (typeof DECKS)[number][0];

const DEALS = [
  ["choose", "Choose"],
  ["draft", "Draft"],
  ["random", "Random"],
  ["none", "None"],
  ["pair", "Fixed"],
] as const;

const DECKS = [
  ["simple", "10 simple gods"],
  ["all", "All 30"],
] as const;

const CARDS_BY_NAME = CARDS.toSorted(
  (a, b) => Number(b.god === "none") - Number(a.god === "none") || a.name.localeCompare(b.name),
);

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
        label="Gods"
        choices={DEALS}
        value={deal}
        onChange={(deal) => onChange(optionsFor(deal, deck))}
      />
      {usesDeck(deal) && (
        <SegmentedControl<Deck>
          label="Deck"
          hideLabel
          choices={DECKS}
          value={deck}
          onChange={(deck) => onChange(optionsFor(deal, deck))}
        />
      )}
      {deal === "draft" && (
        <p class="muted">The second player offers two gods, and the first takes one of them.</p>
      )}
      {deal === "random" && deck === "all" && (
        <p class="muted">The two gods that are dealt are a fair match.</p>
      )}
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
        choices={CARDS_BY_NAME.filter((card) => mayMeet(card.god, rival)).map(({ god, name }) => [
          god,
          name,
        ])}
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
        {field("First player", first, second, (god) => onChange([god, second]))}
        {field("Second player", second, first, (god) => onChange([first, god]))}
      </div>
      {odds?.verdict === "lopsided" && (
        <p class="callout" role="status">
          Lopsided: when the bot plays itself, the {odds.percent > 50 ? "first" : "second"} player
          wins {Math.max(odds.percent, 100 - odds.percent)}% of these games.
        </p>
      )}
    </>
  );
}

export function describeOptions({ gods = "choose", deck }: Options): string[] {
  if (Array.isArray(gods)) return [gods.map(godName).join(" against ")];
  const deal = { choose: [], draft: ["Draft"], none: ["No gods"], random: ["Random gods"] }[gods];
  return usesDeck(gods) && deck === "all" ? [...deal, "All 30 gods"] : deal;
}
