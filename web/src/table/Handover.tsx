import type { Scene } from "../games/common/game";
import { Clock } from "../games/common/Prompt";
import { describeDue } from "../games/common/winners";
import { t } from "../i18n";
import { nameAt } from "../protocol/table";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { SeatIcon } from "../ui/SeatIcon";
import type { TableSession } from "./session";

interface Props {
  session: TableSession;
  scene: Scene;
  deadline: number | null;
}

/**
 * Replaces the prompt while a shared screen is covered. Each player's button keeps its place, so a
 * press never uncovers somebody else's cards, even if the turn has just moved on.
 */
export function Handover({ session, scene: { table, due }, deadline }: Props) {
  const next = session.screen.next.value;
  const seats = session.mySeats.value.filter((seat) => !table.seats[seat]?.stand_in);
  function uncover(seat: number) {
    session.guard.onLocalPress();
    session.screen.uncover(seat);
  }
  return (
    <>
      {next !== null && <SeatIcon seat={next} />}
      <p role="status">
        {next === null ? describeDue(table, due) : t("screen.pass", { name: nameAt(table, next) })}
      </p>
      {deadline !== null && <Clock deadline={deadline} />}
      <div class="prompt-buttons handover">
        {seats.map((seat) => (
          <Button
            key={seat}
            class={classes(seat === next && "primary")}
            icon="eye"
            label={t("screen.show", { name: nameAt(table, seat) })}
            next={seat === next}
            onClick={() => uncover(seat)}
          >
            <bdi>{nameAt(table, seat)}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}
