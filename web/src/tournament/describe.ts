// A tournament in words.
import { gameOf } from "../games";
import { formatNumber, t } from "../i18n";
import type { TournamentInfo } from "../protocol/types";
import { describeTurnTime } from "../table/settings";

export function describeProgress({ status, round, rounds }: TournamentInfo): string {
  return {
    waiting: t("tournament.waiting"),
    playing: t("tournament.progress", { round, rounds }),
    finished: t("tournament.over"),
    abandoned: t("common.calledOff"),
  }[status];
}

export function describeFormat(info: TournamentInfo): string[] {
  const game = gameOf(info.game);
  return [
    game.seatCounts.length > 1
      ? t("tournament.gameFor", { game: game.title, seats: info.seats })
      : game.title,
    info.by_score ? t("tournament.byScore", { rounds: info.rounds }) : t("tournament.allPlayAll"),
    describeTurnTime(info.clock.turn_s),
    ...game.describeOptions(info.options, info.seats),
    ...(info.private ? [t("settings.private")] : []),
  ];
}

export function describePoints(points: number): string {
  return formatNumber(points, { maximumFractionDigits: 2 });
}
