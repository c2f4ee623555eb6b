// The sentence above the board for each step.
import { joinWithAnd, plural } from "../../util/text";
import { actionsWithVerb } from "../common/actions";
import { godName } from "./cards";
import { levelAt, powerOf, TOP_LEVEL, type Square, type View } from "./model";
import { choicesFor, forcingsBy, optionalPower, selectedWorker, type Turn } from "./turn";

/** What the player on turn should do next. On a shared screen it begins with their name. */
export function instruction(turn: Turn, name: string | null): string {
  const text = stepInstruction(turn);
  return name === null ? text : `${name}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
}

function stepInstruction(turn: Turn): string {
  const { view } = turn;
  const [offered] = view.offered ?? [];
  switch (view.step) {
    case "offer":
      return offered
        ? `Offer a second god, to face ${godName(offered)}`
        : "Offer two gods. Your opponent takes one";
    case "choose":
      return offered ? "Take one god. Your opponent gets the other" : "Choose your god";
    case "place":
      return placeInstruction(view);
    case "move":
      return moveInstruction(turn);
    case "move_after_build":
      return `${selectedWorker(turn) ? "Now move" : "Pick the worker that moves"}, but not up${moveLimit(turn)}`;
    case "move_after_force":
      return `Now move your worker${moveLimit(turn)}`;
    case "second_move":
      return `Move again${orSkip(turn)}${moveLimit(turn)}`;
    case "extra_move":
      return `Extra turn: ${selectedWorker(turn) ? "move that" : "pick an"} enemy worker, or skip`;
    case "build":
      return `${buildInstruction(turn)}${buildLimit(view)}`;
    case "second_build":
      return `${secondBuildInstruction(turn)}, or skip`;
    case "extra_build":
      return extraBuildInstruction(view);
    case "remove":
      return "Remove a block next to your other worker, or skip";
    case "over":
      return "";
  }
}

function placeInstruction({ workers, gods, mover }: View): string {
  const second = !!workers[mover]?.length;
  const text = `Place your ${second ? "second" : "first"} worker`;
  if (gods[mover] === "bia") return `${text} on the rim`;
  if (gods[mover] === "eros") return `${text} on ${second ? "the opposite" : "an"} edge`;
  const hasFemale =
    gods[mover] === "selene" || (gods[mover] === "circe" && gods.includes("selene"));
  return hasFemale && !second ? `${text}, the female one` : text;
}

function orSkip({ view, legal }: Turn): string {
  if (actionsWithVerb(legal, "skip").length === 0) return "";
  return powerOf(view, view.mover) === "triton" ? ", or stop here" : ", or skip";
}

/** What the enemy's power does to the move. */
function moveLimit(turn: Turn): string {
  const { barred, mover, must_climb, frozen = [], bound = [] } = turn.view;
  const selected = selectedWorker(turn);
  if (barred === mover) return ". Athena bars moving up";
  if (must_climb) return ". Persephone makes you move up";
  if (selected) return bound.includes(selected) ? ". End next to Aphrodite" : "";
  if (frozen.length > 0) return `. Hypnus freezes ${joinWithAnd(frozen)}`;
  return bound.length > 0 ? `. Aphrodite binds ${joinWithAnd(bound)}` : "";
}

function buildLimit(view: View): string {
  const { domes_only, extra_turn, left, mover } = view;
  if (extra_turn) return "";
  const climbedToTop = (at: Square) =>
    !!left && levelAt(view, left) < TOP_LEVEL && levelAt(view, at) === TOP_LEVEL;
  if (powerOf(view, 1 - mover) === "hera" && view.active.some(climbedToTop)) {
    return ". Hera allows no win on the rim";
  }
  return domes_only ? ". Only domes next to Limus" : "";
}

function moveInstruction(turn: Turn): string {
  const { draft, legal } = turn;
  if (draft.power === "build_first") return "Build first. You then move, but not up";
  if (draft.power === "walk") return walkInstruction(turn);
  const worker = selectedWorker(turn);
  const alone = turn.view.workers[turn.view.mover]?.length === 1;
  const orPower = {
    walk: alone ? ", or walk" : ", or walk both",
    build_first: ", or build first",
    dome: "",
  };
  const power = optionalPower(turn);
  if (!worker) return `Pick a worker${power ? orPower[power] : " to move"}${moveLimit(turn)}`;
  if (forcingsBy(legal, worker).length > 0) {
    const mayMove = choicesFor(turn).some(({ kind }) => kind === "step");
    return `${mayMove ? "Move, or force" : "Force"} a lit enemy first${moveLimit(turn)}`;
  }
  return `Move to a lit square${alone && power ? orPower[power] : ""}${moveLimit(turn)}`;
}

function walkInstruction(turn: Turn): string {
  const { view, draft } = turn;
  if (draft.firstEnd) return "Pick where the other worker ends";
  if (view.workers[view.mover]?.length === 1) return "Pick where your worker ends. It may stay";
  if (optionalPower(turn)) return "Pick where one worker ends. It may stay";
  return turn.legal.length > 1
    ? "No step is open, so walk. Pick where one worker ends"
    : "No step is open. Pick a worker to stay";
}

function buildsOnlyDomes(turn: Turn): boolean {
  return choicesFor(turn).every(({ kind }) => kind !== "build");
}

function buildInstruction(turn: Turn): string {
  const { view, draft } = turn;
  if (view.extra_turn) return "Extra turn: build next to the enemy worker";
  const selene = powerOf(view, view.mover) === "selene";
  const choices = choicesFor(turn);
  const where = view.active.length > 1 ? "next to either worker" : "on a lit square";
  if (selene && draft.power === "dome") return "Build a dome next to your female worker";
  if (buildsOnlyDomes(turn)) return `Build a dome ${where}`;
  if (optionalPower(turn) === "dome") {
    return selene ? "Build, or press Dome for your female worker" : `Build ${where}, or press Dome`;
  }
  if (choices.some(({ square }) => view.active.includes(square))) {
    return choices.length > 1 ? `Build ${where}, or under your worker` : "Build under your worker";
  }
  const mayBuildDome = !view.domes_only && choices.some(({ kind }) => kind === "dome");
  return `Build ${where}${mayBuildDome ? ". Level 3 gets a dome" : ""}`;
}

function secondBuildInstruction(turn: Turn): string {
  const power = powerOf(turn.view, turn.view.mover);
  if (power === "hephaestus") return "Add a second block";
  if (power === "hestia") return "Build again, off the rim";
  return `Build ${buildsOnlyDomes(turn) ? "a dome " : ""}on another square`;
}

function extraBuildInstruction(view: View): string {
  const left = view.builds_left ?? 0;
  return powerOf(view, view.mover) === "morpheus"
    ? `Spend a token to build, or end your turn. You have ${left}`
    : `Build with your other worker, or end your turn. ${plural(left, "build")} left`;
}

const ACTIVITIES: Record<View["step"], string> = {
  offer: "is offering two gods",
  choose: "is choosing a god",
  place: "is placing workers",
  move: "is moving",
  move_after_build: "has built first, and is moving",
  move_after_force: "has forced a worker, and is moving",
  second_move: "may move again",
  extra_move: "may move an enemy worker",
  build: "is building",
  second_build: "may build again",
  extra_build: "may keep building",
  remove: "may remove a block",
  over: "has finished",
};

/** What the player on turn is doing, to follow their name. */
export function activity({ step, extra_turn }: View): string {
  return step === "build" && extra_turn ? "is building with an enemy worker" : ACTIVITIES[step];
}
