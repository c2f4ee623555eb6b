import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import type { PlayProps } from "../common/game";
import { ADVANCED_CARDS, CARDS, NO_GOD, SIMPLE_CARDS } from "./cards";
import { GodCard } from "./GodCard";
import type { Card, Santorini } from "./model";
import { rivalOf } from "./pairings";

export function GodPicker({ scene, act }: PlayProps<Santorini>) {
  const { view, legal, options } = scene;
  // The next player at a shared screen, and a draft's second offer, start with every card.
  const [search, setSearch] = useState({ seq: scene.seq, text: "" });
  const text = search.seq === scene.seq ? search.text : "";
  const words = text.toLowerCase().split(/\s+/);
  const matches = ({ name, power }: Card) =>
    words.every((word) => `${name} ${power}`.toLowerCase().includes(word));
  // Cards are hidden and not removed, because one that came back would take the keyboard's focus.
  const list = (cards: Card[]) => (
    <div class="god-cards">
      {cards.map((card) => (
        <GodCard key={card.god} card={card} hidden={!matches(card)} scene={scene} act={act} />
      ))}
    </div>
  );

  const offered = CARDS.filter(({ god }) => view.offered?.includes(god));
  const noGod = options.gods === "draft" ? [] : [NO_GOD];
  const simple = [...SIMPLE_CARDS, ...noGod];
  // A finger cannot read the odds' tooltip. The note comes last, so that it moves no card.
  const hasOdds = legal.some((one) => "god" in one && rivalOf(view, one.god));
  const note = hasOdds && <p class="odds-note">{t("santorini.odds.note")}</p>;
  if (offered.length === 2 || view.deck !== "all") {
    return (
      <div class={classes("god-picker", offered.length === 2 && "two-cards")} onKeyDown={moveFocus}>
        {list(offered.length === 2 ? offered : simple)}
        {note}
      </div>
    );
  }
  return (
    <div class="god-picker whole-deck" onKeyDown={moveFocus}>
      <input
        aria-label={t("santorini.pick.find")}
        placeholder={t("santorini.pick.findHint")}
        value={text}
        onInput={(event) => setSearch({ seq: scene.seq, text: event.currentTarget.value })}
      />
      {(["simple", "advanced"] as const).map((group) => {
        const cards = group === "simple" ? simple : ADVANCED_CARDS;
        return (
          <section key={group} hidden={!cards.some(matches)}>
            <h2>{t(`santorini.gods.${group}`)}</h2>
            {list(cards)}
          </section>
        );
      })}
      {![...simple, ...ADVANCED_CARDS].some(matches) && (
        <p role="status">{t("santorini.pick.notFound")}</p>
      )}
      {note}
    </div>
  );
}

/** Left and right go through the cards in order, and up and down keep to a column. */
function moveFocus(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (!(target instanceof HTMLElement && currentTarget instanceof Element)) return;
  const inField = target instanceof HTMLInputElement;
  if (!key.startsWith("Arrow") || event.altKey || (inField && key !== "ArrowDown")) return;
  const left = (card: Element) => Math.round(card.getBoundingClientRect().left);
  const vertical = !inField && (key === "ArrowUp" || key === "ArrowDown");
  const cards = [...currentTarget.querySelectorAll<HTMLElement>(".god-card:not([hidden])")].filter(
    (card) => !vertical || left(card) === left(target),
  );
  const forward = key === "ArrowRight" || key === "ArrowDown";
  cards[cards.indexOf(target) + (forward ? 1 : -1)]?.focus();
  event.preventDefault();
}
