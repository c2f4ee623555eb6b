// Finds out why a square that the player has pressed is not lit.
import { t } from "../../i18n";
import { paragraph } from "../../util/text";
import { actionsWithVerb } from "../common/actions";
import { godName } from "./cards";
import { areNeighbours, levelAt, powerOf, squareAcross, TOP_LEVEL } from "./model";
import type { Action, Square, View } from "./model";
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
    return paragraph(t("santorini.no.walkEnd", { at }), walkLimit(view));
  }
  if (view.step === "place") return { do: "place", at };
  if (view.step === "remove") return { do: "remove", at };
  const building = draft.power === "build_first" || BUILD_STEPS.includes(view.step);
  return building ? answerBuild(turn, at) : answerMove(turn, at);
}

function answerBuild({ view, legal, draft }: Turn, at: Square): Action | string {
  const dome = draft.power === "dome" && levelAt(view, at) < TOP_LEVEL;
  if (actionsWithVerb(legal, "build").some((action) => action.at === at)) {
    if (dome) return t("santorini.no.femaleTooFar", { at });
    const key = view.domes_only?.includes(at) ? "santorini.no.domes_only" : "santorini.no.onlyDome";
    return paragraph(t(key, { at }), t("santorini.no.pressDome"));
  }
  return dome ? { do: "build", at, dome } : { do: "build", at };
}

function answerMove(turn: Turn, at: Square): Action | string | null {
  const { view } = turn;
  const from = selectedWorker(turn);
  if (at === from) return null;
  if (candidateWorkers(view).includes(at)) {
    if (view.frozen?.includes(at)) return t("santorini.no.frozen", { at });
    return enemyLimit(view, at) ?? t("santorini.no.stuck", { at });
  }
  if (!from) return null;
  const enemy = 1 - view.mover;
  const held = view.gods[enemy] === "circe" ? powerOf(view, enemy) : "circe";
  if (["apollo", "minotaur", "charon"].includes(held) && view.workers[enemy]?.includes(at)) {
    return t("santorini.no.circeHolds", { at, god: godName(held) });
  }
  const byCharon = view.step === "move" && powerOf(view, view.mover) === "charon";
  if (byCharon && view.workers[1 - view.mover]?.includes(at) && areNeighbours(from, at)) {
    const to = squareAcross(at, from);
    return to ? { do: "force", from: at, to } : t("santorini.no.offBoard");
  }
  return { do: "move", from, to: at };
}

/** A sentence to add if the enemy's power limits walks. */
function walkLimit({ frozen: [frozen] = [], bound = [], domes_only }: View): string | null {
  if (frozen) return t("santorini.no.frozen", { at: frozen });
  if (bound.length > 0)
    return t("common.sentence", { text: t("santorini.effect.aphrodite", { squares: bound }) });
  return domes_only ? t("santorini.no.walkLimus") : null;
}

/** The enemy's power that limits the moves of a worker. */
function enemyLimit(view: View, worker: Square): string | null {
  if (view.must_climb) return t("santorini.no.must_climb");
  if (view.bound?.includes(worker)) return t("santorini.no.bound");
  if (view.extra_turn) return null;
  if (view.barred === view.mover) return t("santorini.no.stuckAthena");
  return view.domes_only ? t("santorini.no.stuckLimus") : null;
}
