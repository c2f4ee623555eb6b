import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { Scene } from "../common/game";
import type { Catan } from "./model";

/** What became of an offer that is no longer open. */
export function describeOfferEnding(
  { log, table }: Pick<Scene<Catan>, "log" | "table">,
  id: number,
): string {
  const event = log.findLast((one) => "offer" in one && one.offer === id);
  switch (event?.event) {
    case "lapsed":
      return t("catan.offer.lapsed", { why: t(`catan.lapse.${event.why}`) });
    case "withdrew":
      return t("catan.offer.withdrawn", { name: nameAt(table, event.seat) });
    case "traded":
      return t("catan.offer.traded", {
        name: nameAt(table, event.seat),
        partner: nameAt(table, event.with),
      });
    default:
      return t("catan.offer.closed");
  }
}
