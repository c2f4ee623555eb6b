import { MiniCards } from "./cards";
import { COSTS, DEFAULT_OPTIONS, type Catan } from "./model";

export function Rules({ options }: { options: Catan["options"] }) {
  const { points_to_win, discard_limit } = { ...DEFAULT_OPTIONS, ...options };
  return (
    <>
      <p class="goal">Settle the island, and be the first to {points_to_win} points.</p>
      <p>
        Everyone starts by placing two settlements, each with a road. The dots under a number show
        how often it is rolled.
      </p>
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
    </>
  );
}
