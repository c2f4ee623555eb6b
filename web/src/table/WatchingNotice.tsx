import { t } from "../i18n";
import type { TableInfo } from "../protocol/types";
import type { TableSession } from "./session";

/** Tells whoever has no seat in a waiting room that they are only watching. */
export function WatchingNotice({ session, table }: { session: TableSession; table: TableInfo }) {
  if (session.mySeats.value.length > 0 || table.seats.includes(null)) return null;
  return (
    <p class="callout watching-notice" role="status">
      {t("watching.full")}
    </p>
  );
}
