import { toastOnError } from "../errors/toastOnError";
import { Button } from "../ui/Button";
import type { TableSession } from "./session";

export function ReplacedNotice({ session }: { session: TableSession }) {
  if (!session.replaced.value) return null;
  const seats = session.table.value?.seats ?? [];
  const elsewhere = session.mySeats.value.some((seat) => seats[seat]?.connected);
  return (
    <div class="callout" role="status">
      {elsewhere ? "Your seat is open in another window." : "You have a seat at this table."}
      <Button class="primary small" onClick={() => toastOnError(session.sit())}>
        Play here
      </Button>
    </div>
  );
}
