import type { Sentences } from "../../protocol/sentences";
import { joinWithAnd } from "../../util/text";
import { godName } from "./gods";
import type { Santorini, View } from "./model";

const EXPECTED_IN_STEP: Record<View["step"], string> = {
  choose: "Choose a god first.",
  place: "Place a worker first.",
  move: "Move a worker first.",
  move_after_build: "You have built, so move that worker now.",
  second_move: "Move the same worker again, or skip.",
  build: "You have moved, so build now.",
  second_build: "Build again, or skip.",
  over: "The game is over.",
};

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
  up_after_build: "You built first, so you cannot move up.",
  no_landing: ({ at }) => `The worker on ${at} has no free square to be pushed to.`,
  no_build_left: "That would leave you nowhere to build.",
  no_move_left: ({ at }) => `Building on ${at} would leave that worker no move but up.`,
  back_to_start: ({ at }) => `The worker began on ${at}, and cannot go back there.`,
  no_second_build: ({ god, at }) => `${godName(god)} cannot build on ${at} now.`,
  no_dome_power: "Only Atlas builds a dome below level 3.",
  dome_is_ordinary: "On level 3 an ordinary build makes the dome.",
  no_walk_power: "Only Hermes can walk both workers.",
  walk_needs_two: "Pick two different squares, one for each worker.",
  no_path: ({ to }) => `Your workers cannot walk to ${joinWithAnd(to)} on their own levels.`,
};
