// Finds out why a square that the player has pressed is not lit.
import { joinWithAnd } from "../../util/text";
import { actionsWithVerb } from "../common/actions";
import { godName } from "./cards";
import { areNeighbours, levelAt, powerOf, squareAcross, TOP_LEVEL } from "./model";
import type { Action, Square, View } from "./model";
import { BOUND_WORKER, frozenWorker, MUST_CLIMB } from "./refusals";
import { candidateWorkers, choicesFor, selectedWorker, type Turn } from "./turn";

const BUILD_STEPS: View["step"][] = ["build", "second_build", "extra_build"];

/**
 * The action that the press means, which the server will refuse with the reason. Where a press is
 * only half an action, the reason itself. Null if the press means nothing.
 */
export function answerUnlitSquare(turn: Turn, at: Square): Action | string | null {
  const { view, legal, draft } = turn;
  if (legal.length === 0 || choicesFor(turn).some(({ square }) => square === at)) return null;
  if (draft.power === "walk") {
    if (draft.firstEnd) return { do: "walk", to: [draft.firstEnd, at] };
    if (view.workers[view.mover]?.length === 1) return { do: "walk", to: [at] };
    return `No walk ends on ${at}.${walkLimit(view)}`;
  }
  if (view.step === "place") return { do: "place", at };
  if (view.step === "remove") return { do: "remove", at };
  const building = draft.power === "build_first" || BUILD_STEPS.includes(view.step);
  return building ? answerBuild(turn, at) : answerMove(turn, at);
}

function answerBuild({ view, legal, draft }: Turn, at: Square): Action | string {
  const dome = draft.power === "dome" && levelAt(view, at) < TOP_LEVEL;
  if (actionsWithVerb(legal, "build").some((action) => action.at === at)) {
    if (dome) return `Your female worker is not next to ${at}. Press Cancel to build a block.`;
    const limit = view.domes_only?.includes(at) ? "Limus allows only a dome" : "Only a dome can go";
    return `${limit} on ${at}. Press Dome first.`;
  }
  return dome ? { do: "build", at, dome } : { do: "build", at };
}

function answerMove(turn: Turn, at: Square): Action | string | null {
  const { view } = turn;
  const from = selectedWorker(turn);
  if (at === from) return null;
  if (candidateWorkers(view).includes(at)) {
    if (view.frozen?.includes(at)) return frozenWorker(at);
    return enemyLimit(view, at) ?? `The worker on ${at} cannot move and then build.`;
  }
  if (!from) return null;
  const enemy = 1 - view.mover;
  const held = view.gods[enemy] === "circe" ? powerOf(view, enemy) : "circe";
  if (["apollo", "minotaur", "charon"].includes(held) && view.workers[enemy]?.includes(at)) {
    return `A worker stands on ${at}, and Circe holds the power of ${godName(held)}.`;
  }
  const byCharon = view.step === "move" && powerOf(view, view.mover) === "charon";
  if (byCharon && view.workers[1 - view.mover]?.includes(at) && areNeighbours(from, at)) {
    const to = squareAcross(at, from);
    return to ? { do: "force", from: at, to } : "Charon cannot force a worker off the board.";
  }
  return { do: "move", from, to: at };
}

/** A sentence to add if the enemy's power limits walks. */
function walkLimit({ frozen: [frozen] = [], bound = [], domes_only }: View): string {
  if (frozen) return ` ${frozenWorker(frozen)}`;
  if (bound.length > 0) return ` Aphrodite binds ${joinWithAnd(bound)}.`;
  return domes_only ? " A build must follow, and Limus allows only domes next to her." : "";
}

/** The enemy's power that limits the moves of a worker. */
function enemyLimit(view: View, worker: Square): string | null {
  if (view.must_climb) return MUST_CLIMB;
  if (view.bound?.includes(worker)) return BOUND_WORKER;
  if (view.extra_turn) return null;
  if (view.barred === view.mover)
    return "Athena bars moving up, and that worker has no other move.";
  return view.domes_only ? "That worker has no move after which Limus lets it build." : null;
}
