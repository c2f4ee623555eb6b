import { rich, t } from "../../i18n";
import { b } from "../../ui/tags";
import { MiniCards } from "./cards";
import { COSTS, DEFAULT_OPTIONS, PAIRED_PLAYERS, type Catan } from "./model";

export function Rules({ options, players }: { options: Catan["options"]; players?: number }) {
  const { points_to_win, discard_limit } = { ...DEFAULT_OPTIONS, ...options };
  return (
    <>
      <p class="goal">{t("catan.rules.goal", { points: points_to_win })}</p>
      <p>{t("catan.rules.setup")}</p>
      {players !== undefined && players >= PAIRED_PLAYERS && <PairedTurns />}
      {players !== undefined && <HouseRules options={options} />}
      <h3>{t("rules.turn")}</h3>
      <ol>
        <li>{rich("catan.rules.roll", { b })}</li>
        <li>{rich("catan.rules.trade", { b })}</li>
        <li>{rich("catan.rules.build", { b })}</li>
      </ol>
      <table>
        <thead>
          <tr>
            <th>{t("catan.rules.what")}</th>
            <th>{t("catan.rules.cost")}</th>
            <th>{t("catan.rules.worth")}</th>
          </tr>
        </thead>
        <tbody>
          {(
            [
              [t("catan.buy.road"), COSTS.road, t("catan.rules.roadWorth")],
              [t("catan.buy.settlement"), COSTS.settlement, t("catan.rules.settlementWorth")],
              [t("catan.buy.city"), COSTS.city, t("catan.rules.cityWorth")],
              [t("catan.rules.card"), COSTS.card, t("catan.rules.cardWorth")],
            ] as const
          ).map(([name, cost, worth]) => (
            <tr key={name}>
              <td>{name}</td>
              <td>
                <MiniCards hand={cost} />
              </td>
              <td>{worth}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t("catan.rules.seven")}</h3>
      <p>{t("catan.rules.sevenHelp", { limit: discard_limit })}</p>
      <h3>{t("catan.rules.cards")}</h3>
      <p>{t("catan.rules.cardsHelp")}</p>
      {players === undefined && <PairedTurns />}
      {players === undefined && <HouseRules />}
    </>
  );
}

function PairedTurns() {
  return (
    <>
      <h3>{t("catan.rules.six")}</h3>
      <p>{rich("catan.rules.paired", { b })}</p>
      <p>{t("catan.rules.shortTurn")}</p>
    </>
  );
}

/** Those that `options` turn on, or without options all that a table can choose. */
function HouseRules({ options }: { options?: Catan["options"] }) {
  const rounds = options?.no_sevens_rounds ?? 0;
  const rules = [
    {
      on: options?.friendly_robber,
      name: t("catan.option.friendlyRobber"),
      text: t("catan.rules.friendlyRobber"),
    },
    {
      on: rounds > 0,
      name: t("catan.rules.noSevensTitle"),
      text: t("catan.rules.noSevens", { rounds }),
    },
    {
      on: options?.layout === "balanced",
      name: t("catan.option.balanced"),
      text: t("catan.rules.balanced"),
    },
  ].filter(({ on }) => !options || on);
  if (rules.length === 0) return null;
  return (
    <>
      <h3>{options ? t("catan.option.houseRules") : t("catan.rules.allHouseRules")}</h3>
      {rules.map(({ name, text }) => (
        <p key={name}>
          <b>{t("common.sentence", { text: name })}</b> {text}
        </p>
      ))}
    </>
  );
}
