// The sentence above the board for each step.
import { t } from "../../i18n";
import { actionsWithVerb } from "../common/actions";
import { godName } from "./cards";
import { levelAt, powerOf, TOP_LEVEL, type Square, type View } from "./model";
import { choicesFor, forcingsBy, optionalPower, selectedWorker, type Turn } from "./turn";

/** What the player on turn should do next. On a shared screen it begins with their name. */
export function instruction(turn: Turn, name: string | null): string {
  const text = stepInstruction(turn);
  return name === null ? text : t("santorini.addressed", { name, text });
}

function withRemark(task: string, remark: string | null): string {
  return remark === null ? task : t("santorini.withRemark", { task, remark });
}

function stepInstruction(turn: Turn): string {
  const { view } = turn;
  const [offered] = view.offered ?? [];
  const picked = selectedWorker(turn) !== undefined;
  switch (view.step) {
    case "offer":
      return offered
        ? t("santorini.prompt.offerSecond", { god: godName(offered) })
        : t("santorini.prompt.offer");
    case "choose":
      return t(offered ? "santorini.prompt.take" : "santorini.prompt.choose");
    case "place":
      return placeInstruction(view);
    case "move":
      return moveInstruction(turn);
    case "move_after_build":
      return withRemark(
        t(picked ? "santorini.prompt.moveNotUp" : "santorini.prompt.pickNotUp"),
        moveLimit(turn),
      );
    case "move_after_force":
      return withRemark(t("santorini.prompt.moveNow"), moveLimit(turn));
    case "second_move":
      return withRemark(secondMoveInstruction(turn), moveLimit(turn));
    case "extra_move":
      return t(picked ? "santorini.prompt.extraMove" : "santorini.prompt.extraPick");
    case "build":
      return withRemark(buildInstruction(turn), buildLimit(view));
    case "second_build":
      return secondBuildInstruction(turn);
    case "extra_build": {
      const spends = powerOf(view, view.mover) === "morpheus";
      const left = view.builds_left ?? 0;
      return t(spends ? "santorini.prompt.spendToken" : "santorini.prompt.buildWithOther", {
        left,
      });
    }
    case "remove":
      return t("santorini.prompt.remove");
    case "over":
      return "";
  }
}

function placeInstruction({ workers, gods, mover }: View): string {
  const second = !!workers[mover]?.length;
  if (gods[mover] === "bia") return t("santorini.prompt.placeOnRim", { second });
  if (gods[mover] === "eros") return t("santorini.prompt.placeOnEdge", { second });
  const hasFemale =
    gods[mover] === "selene" || (gods[mover] === "circe" && gods.includes("selene"));
  return hasFemale && !second
    ? t("santorini.prompt.placeFemale")
    : t("santorini.prompt.place", { second });
}

function secondMoveInstruction({ view, legal }: Turn): string {
  if (actionsWithVerb(legal, "skip").length === 0) return t("santorini.prompt.moveAgain");
  const stops = powerOf(view, view.mover) === "triton";
  return t(stops ? "santorini.prompt.moveAgainOrStop" : "santorini.prompt.moveAgainOrSkip");
}

/** What the enemy's power does to the move. */
function moveLimit(turn: Turn): string | null {
  const { barred, mover, must_climb, frozen = [], bound = [] } = turn.view;
  const selected = selectedWorker(turn);
  if (barred === mover) return t("santorini.limit.athena");
  if (must_climb) return t("santorini.limit.persephone");
  if (selected) return bound.includes(selected) ? t("santorini.limit.aphrodite") : null;
  if (frozen.length > 0) return t("santorini.effect.hypnus", { squares: frozen });
  return bound.length > 0 ? t("santorini.effect.aphrodite", { squares: bound }) : null;
}

function buildLimit(view: View): string | null {
  const { domes_only, extra_turn, left, mover } = view;
  if (extra_turn) return null;
  const climbedToTop = (at: Square) =>
    !!left && levelAt(view, left) < TOP_LEVEL && levelAt(view, at) === TOP_LEVEL;
  if (powerOf(view, 1 - mover) === "hera" && view.active.some(climbedToTop)) {
    return t("santorini.limit.hera");
  }
  return domes_only ? t("santorini.limit.limus") : null;
}

function moveInstruction(turn: Turn): string {
  if (turn.draft.power === "build_first") return t("santorini.prompt.buildFirst");
  if (turn.draft.power === "walk") return walkInstruction(turn);
  return withRemark(stepOrPowerInstruction(turn), moveLimit(turn));
}

function stepOrPowerInstruction(turn: Turn): string {
  const worker = selectedWorker(turn);
  const alone = turn.view.workers[turn.view.mover]?.length === 1;
  const power = optionalPower(turn) ?? "none";
  if (!worker) return t("santorini.prompt.pick", { power });
  if (forcingsBy(turn.legal, worker).length > 0) {
    const mayMove = choicesFor(turn).some(({ kind }) => kind === "step");
    return t(mayMove ? "santorini.prompt.moveOrForce" : "santorini.prompt.force");
  }
  return t("santorini.prompt.move", { power: alone ? power : "none" });
}

function walkInstruction(turn: Turn): string {
  const { view, draft } = turn;
  if (draft.firstEnd) return t("santorini.prompt.walkOther");
  if (view.workers[view.mover]?.length === 1) return t("santorini.prompt.walkAlone");
  if (optionalPower(turn)) return t("santorini.prompt.walk");
  return t(turn.legal.length > 1 ? "santorini.prompt.mustWalk" : "santorini.prompt.mustStay");
}

function buildsOnlyDomes(turn: Turn): boolean {
  return choicesFor(turn).every(({ kind }) => kind !== "build");
}

function buildInstruction(turn: Turn): string {
  const { view, draft } = turn;
  if (view.extra_turn) return t("santorini.prompt.extraBuild");
  const selene = powerOf(view, view.mover) === "selene";
  const choices = choicesFor(turn);
  const either = view.active.length > 1;
  if (selene && draft.power === "dome") return t("santorini.prompt.femaleDome");
  if (buildsOnlyDomes(turn)) return t("santorini.prompt.dome", { either });
  if (optionalPower(turn) === "dome") {
    return selene
      ? t("santorini.prompt.buildOrFemaleDome")
      : t("santorini.prompt.buildOrDome", { either });
  }
  if (choices.some(({ square }) => view.active.includes(square))) {
    return choices.length > 1
      ? t("santorini.prompt.buildOrUnder", { either })
      : t("santorini.prompt.buildUnder");
  }
  const mayBuildDome = !view.domes_only && choices.some(({ kind }) => kind === "dome");
  const remark = mayBuildDome ? t("santorini.prompt.topGetsDome") : null;
  return withRemark(t("santorini.prompt.build", { either }), remark);
}

function secondBuildInstruction(turn: Turn): string {
  const power = powerOf(turn.view, turn.view.mover);
  if (power === "hephaestus") return t("santorini.prompt.secondBlock");
  if (power === "hestia") return t("santorini.prompt.offRim");
  return t(buildsOnlyDomes(turn) ? "santorini.prompt.domeElsewhere" : "santorini.prompt.elsewhere");
}

/** What the player on turn is doing. */
export function activity({ step, extra_turn }: View, name: string): string {
  const withEnemy = step === "build" && extra_turn;
  return t(withEnemy ? "santorini.wait.enemyBuild" : `santorini.wait.${step}`, { name });
}
