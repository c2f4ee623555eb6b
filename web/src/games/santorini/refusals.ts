import type { Sentences } from "../../protocol/sentences";
import { joinWithAnd } from "../../util/text";
import { godName } from "./cards";
import type { Santorini, Square, View } from "./model";

const EXPECTED_IN_STEP: Record<View["step"], string> = {
  offer: "Offer two gods first.",
  choose: "Choose a god first.",
  place: "Place a worker first.",
  move: "Move a worker first.",
  move_after_build: "You have built, so move that worker now.",
  move_after_force: "You have forced an enemy, so move that worker of yours now.",
  second_move: "Move the same worker again, or skip.",
  build: "You have moved, so build now.",
  second_build: "Build again, or skip.",
  extra_build: "Build again, or end your turn.",
  remove: "Remove a block, or skip.",
  extra_move: "Move an enemy worker, or skip.",
  over: "The game is over.",
};

export const BOUND_WORKER =
  "Aphrodite binds that worker: it must end its move next to one of hers.";
export const MUST_CLIMB = "Persephone makes you move up in this turn.";

export function frozenWorker(at: Square): string {
  return `Hypnus freezes the worker on ${at}, because it is higher than your other one.`;
}

export const refusals: Sentences<Santorini["refusal"]> = {
  out_of_turn: "It is not your turn.",
  wrong_step: ({ step }) => EXPECTED_IN_STEP[step],
  god_taken: ({ god }) => `${godName(god)} is taken.`,
  no_worker: ({ at }) => `You have no worker on ${at}.`,
  other_worker: ({ workers }) => `Go on with the worker on ${workers.join(" or ")}.`,
  too_far: ({ to, near }) => `${to} is not next to ${near.join(" or ")}.`,
  occupied: ({ at }) => `A worker stands on ${at}.`,
  domed: ({ at }) => `${at} has a dome.`,
  too_high: ({ to, level, own }) =>
    `${to} is on level ${level}, and your worker can climb only to level ${own + 1}.`,
  barred: "Athena bars you from moving up this turn.",
  up_after_build: "Prometheus built first, so he cannot move up.",
  no_landing: ({ at }) => `The worker on ${at} has no free square to be forced to.`,
  no_build_left: "That would leave you nowhere to build.",
  no_move_left: ({ at }) => `Building on ${at} would leave that worker no move but up.`,
  back_to_start: ({ at }) => `Artemis cannot go back to ${at}, where she began.`,
  no_second_build: ({ god, at }) => `${godName(god)} cannot build on ${at} now.`,
  no_dome_power: "Below level 3 only Atlas builds a dome, and Selene next to her female worker.",
  dome_is_ordinary: "On level 3 an ordinary build makes the dome.",
  no_walk_power: "Only Hermes can walk both workers.",
  walk_needs_two: "Pick two different squares, one for each worker.",
  no_path: ({ to }) => `Your workers cannot walk to ${joinWithAnd(to)} on their own levels.`,
  not_in_deck: ({ god }) => `${godName(god)} is not in this table's deck.`,
  not_offered: ({ god }) => `${godName(god)} is not on offer.`,
  already_offered: ({ god }) => `${godName(god)} is on offer already.`,
  never_meet: ({ god, other }) => `${godName(god)} never plays against ${godName(other)}.`,
  bad_placement: ({ god }) =>
    `${godName(god)} places ${god === "eros" ? "on opposite edges of the board" : "on the rim"}.`,
  frozen: ({ at }) => frozenWorker(at),
  bound: BOUND_WORKER,
  must_climb: MUST_CLIMB,
  domes_only: ({ at }) => `Limus allows only a dome on ${at}.`,
  builds_banned: "Limus would leave you nowhere to build.",
  no_enemy: ({ at }) => `No enemy worker stands on ${at}.`,
  not_across: ({ from, to }) => `Charon must stand right between ${from} and ${to}.`,
  no_move_after_force: "Charon could not move and build after that.",
  no_block: ({ at }) => `${at} has no block for Ares to remove.`,
};
