export function Rules() {
  return (
    <>
      <p class="goal">Be the first to move a worker up onto the third level of a tower.</p>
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
        A god bends these rules for its player, as its card says. To pass over an optional step,
        click your worker or Skip.
      </p>
    </>
  );
}
