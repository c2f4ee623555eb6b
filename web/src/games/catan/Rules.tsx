import { plural } from "../../util/text";
import { MiniCards } from "./cards";
import { COSTS, DEFAULT_OPTIONS, PAIRED_PLAYERS, type Catan } from "./model";

export function Rules({ options, players }: { options: Catan["options"]; players?: number }) {
  const { points_to_win, discard_limit } = { ...DEFAULT_OPTIONS, ...options };
  return (
    <>
      <p class="goal">Settle the island, and be the first to {points_to_win} points.</p>
      <p>
        Everyone starts by placing two settlements, each with a road. The dots under a number show
        how often it is rolled.
      </p>
      {players !== undefined && players >= PAIRED_PLAYERS && <PairedTurns />}
      {players !== undefined && <HouseRules options={options} />}
      <h3>A turn</h3>
      <ol>
        <li>
          <b>Roll.</b> Tiles with that number pay everyone on their corners: one card for a
          settlement, two for a city.
        </li>
        <li>
          <b>Trade</b> with players, or with the bank at 4 for 1. A building at a harbour gets 3 or
          2 for 1.
        </li>
        <li>
          <b>Build</b> along your own roads. Buildings stand at least two corners apart.
        </li>
      </ol>
      <table>
        <thead>
          <tr>
            <th>Build</th>
            <th>Cost</th>
            <th>Worth</th>
          </tr>
        </thead>
        <tbody>
          {(
            [
              ["Road", COSTS.road, "2 points for the longest, from 5"],
              ["Settlement", COSTS.settlement, "1 point"],
              ["City", COSTS.city, "2 points. Replaces a settlement"],
              ["Development card", COSTS.card, "2 points for most knights, from 3"],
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
      <h3>A seven</h3>
      <p>
        Everyone with more than {discard_limit} cards discards half. The roller moves the robber,
        who stops a tile from paying, and steals a card from a player there.
      </p>
      <h3>Development cards</h3>
      <p>
        Play one a turn, even before the roll, but not on the turn you bought it. Click a card to
        read it.
      </p>
      {players === undefined && <PairedTurns />}
      {players === undefined && <HouseRules />}
    </>
  );
}

function PairedTurns() {
  return (
    <>
      <h3>Five or six players</h3>
      <p>
        They play on the large island, and turns are paired. When the player who rolled ends their
        turn, the player three seats on takes a <b>short turn</b>. Then the dice go to the seat
        after the roller.
      </p>
      <p>
        A short turn has no roll and no trades with players. You may build, buy, trade with the bank
        and play one development card, and you can win.
      </p>
    </>
  );
}

/** Those that `options` turn on, or without options all that a table can choose. */
function HouseRules({ options }: { options?: Catan["options"] }) {
  const rounds = options?.no_sevens_rounds ?? 0;
  const rules = [
    {
      on: options?.friendly_robber,
      name: "Friendly robber",
      text: "It may not go beside another player who shows 2 points or fewer, unless no other tile is possible, and it never steals from one.",
    },
    {
      on: rounds > 0,
      name: "No early sevens",
      text: `In the first ${rounds === 1 ? "round" : rounds ? plural(rounds, "round") : "rounds"} a 7 is rolled again.`,
    },
    {
      on: options?.layout === "balanced",
      name: "Balanced layout",
      text: "Equal numbers are never neighbours, no three tiles of one terrain are joined, and no corner has more than 12 dots.",
    },
  ].filter(({ on }) => !options || on);
  if (rules.length === 0) return null;
  return (
    <>
      <h3>{options ? "House rules" : "House rules that a table can choose"}</h3>
      {rules.map(({ name, text }) => (
        <p key={name}>
          <b>{name}.</b> {text}
        </p>
      ))}
    </>
  );
}
