import { ADVANCED_CARDS, SIMPLE_CARDS } from "./cards";
import { GodIcon } from "./GodIcon";
import type { Card } from "./model";
import { RulesPicture } from "./RulesPicture";

export function Rules() {
  return (
    <>
      <p class="goal">Be the first to move a worker up onto the third level of a tower.</p>
      <RulesPicture />
      <h3>Setting up</h3>
      <p>
        Each player takes a god card, or none, and then places two workers. In a draft the second
        player offers two cards, and the first player takes one of them.
      </p>
      <h3>A turn</h3>
      <ol>
        <li>
          <b>Move</b> a worker to one of the eight squares around it. It may climb one level, and go
          down any number. Workers and domes are in the way.
        </li>
        <li>
          <b>Build</b> on a free square next to that worker. Three blocks make a tower, and a fourth
          piece caps it with a dome, where nobody can stand.
        </li>
      </ol>
      <p>A player who cannot both move and build loses. After 500 turns both share the win.</p>
      <h3>Gods</h3>
      <p>
        A god changes these rules for its player. To pass over an optional step, press your worker
        or Skip. Cancel, or the Escape key, takes back a pick that is not yet a move. Press a square
        that is not lit to learn why.
      </p>
      <p>
        The <b>rim</b> is the sixteen outer squares. A <b>complete tower</b> is three blocks and a
        dome. A worker that is <b>forced</b> to a square has not moved, and wins nothing by it.
      </p>
      <GodList title="Simple gods" cards={SIMPLE_CARDS} />
      <GodList title="Advanced gods" cards={ADVANCED_CARDS} />
      <h3>Where powers meet</h3>
      <ul class="rulings">
        <li>What an enemy's power forbids stays forbidden, whatever your own allows.</li>
        <li>Aphrodite binds a winning move too. Only the last square of a longer move counts.</li>
        <li>
          Circe never plays against Eros. Morpheus's tokens go with his power, to her and back.
        </li>
        <li>Athena's bar lifts when Circe takes her power, or Chaos draws another.</li>
        <li>No power limits the extra turn of Dionysus.</li>
        <li>The first worker that Selene places is female, and wears a crescent.</li>
        <li>A player whom Bia or Medusa has left no worker loses.</li>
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
