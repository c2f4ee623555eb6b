// Any game that the app was not built with, made from its entry in the catalog.
import "./generic.css";
import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { CatalogEntry, CustomGame, GameKind, TableInfo } from "../../protocol/types";
import { range } from "../../util/range";
import { capitalize } from "../../util/text";
import { defineGame, type Game, type Scene } from "../common/game";
import { PlainCover } from "../common/unknownGame";
import { indexOf, labelsOf, withNames, type Generic } from "./model";
import { describeOptions, fieldsOf, OptionsForm } from "./options";
import { Play } from "./Play";

function describeEvent(event: Generic["event"], table: TableInfo): string {
  if (event.event === "said") return withNames(event.secret_text ?? event.text, table);
  const name = nameAt(table, event.seat);
  if (event.label === null) return t("generic.moved", { name });
  return t("generic.played", { name, label: withNames(event.label, table) });
}

function describeScore({ view }: Scene<Generic>, seat: number): string | null {
  const count = view.scores[seat];
  return typeof count === "number" ? t("generic.points", { count }) : null;
}

export function genericGame(entry: CatalogEntry, custom: CustomGame): Game {
  const { game: kind, seats } = entry;
  const [fields, defaults] = [fieldsOf(entry.options), entry.default_options];
  const paragraphs = custom.rules.split(/\n\s*\n/).map((text, index) => (
    <p key={index} class="generic-rules">
      {text}
    </p>
  ));
  return defineGame<Generic>({
    kind: kind as GameKind,
    title: entry.title,
    tagline: capitalize(custom.summary),
    seatCounts: range(seats.max + 1).slice(seats.min),
    defaultSeats: seats.default,
    defaultOptions: defaults,
    // Not every game has scores, so they are words under the names.
    scoreName: "",
    hideFinalScore: true,
    noCharts: true,
    score: () => 0,
    scoreDetails: describeScore,
    SeatSummary({ scene, seat }) {
      const score = describeScore(scene, seat);
      return score === null ? null : <p class="generic-score">{score}</p>;
    },
    endings: {},
    refusals: { not_legal: "generic.notLegal" },
    Cover: () => <PlainCover kind={kind} />,
    Rules: () => <>{paragraphs}</>,
    OptionsForm: (props) => <OptionsForm fields={fields} {...props} />,
    Play: (props) => <Play files={custom.files} hasSecrets={custom.has_secrets} {...props} />,
    describeOptions: (options) => describeOptions(fields, options, defaults),
    describeAction: (action, scene) => labelsOf(scene)[indexOf(action, scene)] ?? "",
    describeEvent,
    isMove: ({ seat }) => seat !== null,
    hasSecrets: custom.has_secrets,
    // A seat that may act but is not due has had its turn, and can wait for the others.
    awaitsAnswer: () => false,
  });
}
