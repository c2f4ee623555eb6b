// The sentence above the board for each step.
import { choicesFor, optionalPower, selectedWorker, type Turn } from "./turn";
import type { View } from "./model";

/** What the player on turn should do next. On a shared screen it begins with their name. */
export function instruction(turn: Turn, name: string | null): string {
  const text = stepInstruction(turn);
  return name === null ? text : `${name}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
}

function stepInstruction(turn: Turn): string {
  const { view } = turn;
  switch (view.step) {
    case "choose":
      return "Choose your god";
    case "place":
      return `Place your ${view.workers[view.mover]?.length ? "second" : "first"} worker`;
    case "move":
      return moveInstruction(turn);
    case "move_after_build":
      return selectedWorker(turn)
        ? "Now move, but not up"
        : "Pick the worker that moves, but not up";
    case "second_move":
      return `Move again, or skip${athenaReminder(view)}`;
    case "build":
      return buildInstruction(turn);
    case "second_build":
      return view.gods[view.mover] === "hephaestus"
        ? "Add a second block, or skip"
        : `Build ${buildsOnlyDomes(turn) ? "a dome " : ""}on another square, or skip`;
    case "over":
      return "";
  }
}

function athenaReminder(view: View): string {
  return view.barred === view.mover ? ". Athena bars moving up" : "";
}

function moveInstruction(turn: Turn): string {
  const { view, draft } = turn;
  const power = optionalPower(turn);
  if (draft.power === "build_first") return "Build first. You then move, but not up";
  if (draft.power === "walk") {
    if (draft.firstEnd) return "Pick where the other worker ends";
    return power
      ? "Pick where one worker ends. It may stay"
      : "No step is open. Pick a worker to stay";
  }
  if (selectedWorker(turn)) return `Move to a lit square${athenaReminder(view)}`;
  const orPower = { walk: ", or walk both", build_first: ", or build first", dome: "" };
  return `Pick a worker${power ? orPower[power] : " to move"}${athenaReminder(view)}`;
}

function buildsOnlyDomes(turn: Turn): boolean {
  return choicesFor(turn).every(({ kind }) => kind !== "build");
}

function buildInstruction(turn: Turn): string {
  const where = turn.view.active.length > 1 ? "next to either worker" : "on a lit square";
  if (buildsOnlyDomes(turn)) return `Build a dome ${where}`;
  if (optionalPower(turn) === "dome") return `Build ${where}, or press Dome`;
  const mayBuildDome = choicesFor(turn).some(({ kind }) => kind === "dome");
  return `Build ${where}${mayBuildDome ? ". Level 3 gets a dome" : ""}`;
}

/** What the player on turn is doing, to follow their name. */
export const ACTIVITIES: Record<View["step"], string> = {
  choose: "is choosing a god",
  place: "is placing workers",
  move: "is moving",
  move_after_build: "has built first, and is moving",
  second_move: "may move again",
  build: "is building",
  second_build: "may build again",
  over: "has finished",
};
