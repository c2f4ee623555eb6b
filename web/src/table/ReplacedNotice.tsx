import { toastOnError } from "../errors/toastOnError";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import type { TableSession } from "./session";

export function ReplacedNotice({ session }: { session: TableSession }) {
  if (!session.replaced.value) return null;
  const seats = session.table.value?.seats ?? [];
  const elsewhere = session.mySeats.value.some((seat) => seats[seat]?.connected);
  return (
    <div class="callout" role="status">
      {elsewhere ? t("seat.elsewhere") : t("seat.yours")}
      <Button class="primary small" onClick={() => toastOnError(session.sit())}>
        {t("seat.playHere")}
      </Button>
    </div>
  );
}
