// A tournament in words.
import { games } from "../games";
import type { TournamentInfo } from "../protocol/types";
import { describeClock } from "../table/settings";
import { plural } from "../util/text";

export function describeProgress({ status, round, rounds }: TournamentInfo): string {
  return {
    waiting: "Open for entries",
    playing: `Round ${round} of ${rounds}`,
    finished: "Over",
    abandoned: "Called off",
  }[status];
}

export function describeFormat(info: TournamentInfo): string[] {
  const game = games[info.game];
  return [
    game.seatCounts.length > 1 ? `${game.title} for ${info.seats}` : game.title,
    info.by_score ? `${plural(info.rounds, "round")}, paired by score` : "Everyone meets everyone",
    `${describeClock(info.clock.turn_s)} a turn`,
    ...game.describeOptions(info.options, info.seats),
    ...(info.private ? ["Private"] : []),
  ];
}

export function describePoints(points: number): string {
  return String(Math.round(points * 100) / 100);
}
