// A game of the history in words, from its stored result alone.
import { namesAt } from "../games/common/winners";
import { t } from "../i18n";
import { isDraw, isolate, nameAt, occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { describeForfeits } from "../table/forfeits";

export interface Summary {
  /** Such as "Won +16", or "Ada won" if the player held several seats. */
  outcome: string;
  won: boolean;
  details: string[];
}

/** `player` is the one whose history this is. */
export function summarize(table: TableInfo, player: string | undefined): Summary {
  const { result } = table;
  const [own, ...others] = occupants(table).filter((seat) => seat.player === player);
  // The seat's result is its last holder's, even if that is a win.
  const former = own ? undefined : table.former_players?.find((one) => one.player === player);
  const handover = former
    ? [t("history.tookOver", { name: nameAt(table, former.seat), former: isolate(former.name) })]
    : [];
  if (!result) {
    const outcome = former
      ? t("history.forfeited")
      : t(`forfeit.tag.${own?.forfeit ?? "resigned"}`);
    return { outcome, won: false, details: [t("history.running"), ...handover] };
  }

  const details = [...handover, ...describeForfeits(table, result)];
  const winners = t("history.won", {
    names: namesAt(table, result.winners),
    count: result.winners.length,
  });
  const summary = isDraw(result) ? t("result.draw") : winners;
  if (table.status === "abandoned") {
    if (result.reason === "expired") details.push(t("history.expired"));
    return { outcome: t("common.calledOff"), won: false, details };
  }

  if (former) {
    details.unshift(summary);
    return { outcome: t("history.forfeited"), won: false, details };
  }
  if (!own || others.length > 0) {
    return { outcome: summary, won: false, details };
  }
  const won = result.winners.includes(own.seat);
  const place = result.places[own.seat];
  const players = occupants(table).length;
  const drew = isDraw(result) && !result.forfeits.includes(own.seat);
  if (!won && !drew && players > 2 && place) {
    details.unshift(t("history.place", { place, players }), summary);
  }
  const change = result.rating_changes?.[own.seat];
  const points = typeof change === "number" ? ` ${change < 0 ? "−" : "+"}${Math.abs(change)}` : "";
  return {
    outcome: t(won ? "result.won" : drew ? "result.draw" : "result.lost") + points,
    won,
    details,
  };
}
