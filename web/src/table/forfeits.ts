import { occupants } from "../protocol/table";
import type { Forfeit, Outcome, SeatInfo, TableInfo } from "../protocol/types";
import { namesAt } from "../games/common/winners";
import { t } from "../i18n";

type Kind = Forfeit | "resigned";

const KINDS: Kind[] = ["resigned", "banned", "timed_out", "stayed_away"];

/** For a seat that is `resigned`, or among a result's `forfeits`. */
export function forfeitOf({ resigned, forfeit }: SeatInfo): Kind {
  return forfeit ?? (resigned ? "resigned" : "stayed_away");
}

export function forfeitTag(occupant: SeatInfo): string {
  return t(`forfeit.tag.${forfeitOf(occupant)}`);
}

/** Who forfeited and how, as one sentence without its full stop for each way. */
export function describeForfeits(table: TableInfo, { forfeits }: Outcome): string[] {
  return KINDS.flatMap((kind) => {
    const seats = occupants(table)
      .filter((one) => forfeits.includes(one.seat) && forfeitOf(one) === kind)
      .map(({ seat }) => seat);
    const count = seats.length;
    return count > 0 ? t(`forfeit.who.${kind}`, { names: namesAt(table, seats), count }) : [];
  });
}
