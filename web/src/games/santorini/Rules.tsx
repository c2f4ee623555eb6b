import { rich, t } from "../../i18n";
import { b } from "../../ui/tags";
import { ADVANCED_CARDS, SIMPLE_CARDS } from "./cards";
import { GodIcon } from "./GodIcon";
import type { Card } from "./model";
import { RulesPicture } from "./RulesPicture";

export function Rules() {
  return (
    <>
      <p class="goal">{t("santorini.rules.goal")}</p>
      <RulesPicture />
      <h3>{t("santorini.rules.setupTitle")}</h3>
      <p>{t("santorini.rules.setup")}</p>
      <h3>{t("rules.turn")}</h3>
      <ol>
        <li>{rich("santorini.rules.move", { b })}</li>
        <li>{rich("santorini.rules.build", { b })}</li>
      </ol>
      <p>{t("santorini.rules.stuck")}</p>
      <h3>{t("santorini.gods.title")}</h3>
      <p>{t("santorini.rules.gods")}</p>
      <p>{rich("santorini.rules.terms", { b })}</p>
      <GodList title={t("santorini.gods.simple")} cards={SIMPLE_CARDS} />
      <GodList title={t("santorini.gods.advanced")} cards={ADVANCED_CARDS} />
      <h3>{t("santorini.ruling.title")}</h3>
      <ul class="rulings">
        <li>{t("santorini.ruling.forbidden")}</li>
        <li>{t("santorini.ruling.aphrodite")}</li>
        <li>{t("santorini.ruling.circe")}</li>
        <li>{t("santorini.ruling.athena")}</li>
        <li>{t("santorini.ruling.dionysus")}</li>
        <li>{t("santorini.ruling.selene")}</li>
        <li>{t("santorini.ruling.noWorker")}</li>
      </ul>
    </>
  );
}

function GodList({ title, cards }: { title: string; cards: Card[] }) {
  return (
    <>
      <h3>{title}</h3>
      <ul class="god-list" aria-label={title}>
        {cards.map(({ god, name, power }) => (
          <li key={god}>
            <GodIcon god={god} />
            <p>
              <b>{name}</b> {power}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
