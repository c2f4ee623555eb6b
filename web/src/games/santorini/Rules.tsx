import { GodIcon, godName, GODS, POWER_TEXTS } from "./gods";
import { RulesPicture } from "./RulesPicture";

export function Rules() {
  return (
    <>
      <p class="goal">Be the first to move a worker up onto the third level of a tower.</p>
      <RulesPicture />
      <h3>Setting up</h3>
      <p>Each player takes a god card, or none, and then places two workers.</p>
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
      <p>A player who cannot both move and build loses.</p>
      <h3>Gods</h3>
      <p>
        A god changes these rules for its player. To pass over an optional step, press your worker
        or Skip. Cancel, or the Escape key, takes back a pick that is not yet a move.
      </p>
      <ul class="god-list" aria-label="Gods">
        {GODS.filter((god) => god !== "none").map((god) => (
          <li key={god}>
            <GodIcon god={god} />
            <p>
              <b>{godName(god)}</b> {POWER_TEXTS[god]}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
