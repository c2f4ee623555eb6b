// Turns the legal actions into squares to click and powers to switch on.
import { t } from "../../i18n";
import { actionsWithVerb } from "../common/actions";
import {
  levelAt,
  powerOf,
  squareAcross,
  TOP_LEVEL,
  type Action,
  type Square,
  type View,
} from "./model";

/** A power that changes what a click means. */
export type Power = "walk" | "build_first" | "dome";

/** What the player has selected before sending an action. */
export interface Draft {
  worker?: Square;
  power?: Power;
  /** Where one of Hermes's workers ends its walk. */
  firstEnd?: Square;
}

export interface Choice {
  square: Square;
  kind: "worker" | "step" | "build" | "dome" | "force" | "remove" | "skip" | "cancel";
  label: string;
  /** Where a forced worker lands. */
  landing?: Square;
  choose: () => void;
}

export interface Turn {
  view: View;
  legal: Action[];
  draft: Draft;
  setDraft: (draft: Draft) => void;
  act: (action: Action) => void;
}

function distinct(squares: Square[]): Square[] {
  return [...new Set(squares)];
}

/** The workers among which the player picks. Dionysus's extra turn is played with the enemy's. */
export function candidateWorkers({ active, workers, mover, step }: View): Square[] {
  if (active.length > 0) return active;
  if (step === "extra_move") return workers[1 - mover] ?? [];
  return step === "move" ? (workers[mover] ?? []) : [];
}

/** The worker that the next move is for: the one picked, or the only one that there is to pick. */
export function selectedWorker({ view, draft }: Turn): Square | undefined {
  const candidates = candidateWorkers(view);
  return candidates.length === 1 ? candidates[0] : draft.worker;
}

/** Charon's forcings by the worker on a square. */
export function forcingsBy(legal: Action[], worker: Square | undefined) {
  return actionsWithVerb(legal, "force").filter(
    ({ from, to }) => worker !== undefined && squareAcross(from, worker) === to,
  );
}

function placements({ legal, act }: Turn): Choice[] {
  return actionsWithVerb(legal, "place").map((action) => ({
    square: action.at,
    kind: "step",
    label: t("santorini.spot.place", { at: action.at }),
    choose: () => act(action),
  }));
}

function moves(turn: Turn): Choice[] {
  const { view, legal, setDraft, act } = turn;
  const selected = selectedWorker(turn);
  const steps = actionsWithVerb(legal, "move")
    .filter(({ from }) => from === selected)
    .map<Choice>((action) => ({
      square: action.to,
      kind: "step",
      label: t("santorini.spot.move", { to: action.to }),
      choose: () => act(action),
    }));
  const forcings = forcingsBy(legal, selected).map<Choice>((action) => ({
    square: action.from,
    kind: "force",
    label: t("santorini.spot.force", { from: action.from, to: action.to }),
    landing: action.to,
    choose: () => act(action),
  }));
  const candidates = candidateWorkers(view);
  const mayAct = (square: Square) =>
    actionsWithVerb(legal, "move").some(({ from }) => from === square) ||
    forcingsBy(legal, square).length > 0;
  const workers = (candidates.length > 1 ? candidates.filter(mayAct) : []).map<Choice>(
    (square) => ({
      square,
      kind: "worker",
      label: t(square === selected ? "santorini.spot.putDown" : "santorini.spot.select", {
        square,
      }),
      choose: () => setDraft({ worker: square === selected ? undefined : square }),
    }),
  );
  return [...steps, ...forcings, ...workers];
}

function walks({ legal, draft, setDraft, act }: Turn): Choice[] {
  const { firstEnd } = draft;
  const alone = actionsWithVerb(legal, "walk").filter(({ to }) => to.length === 1);
  if (alone.length > 0) {
    return alone.flatMap((action) =>
      action.to.map((square) => ({
        square,
        kind: "step",
        label: t("santorini.spot.walkAlone", { square }),
        choose: () => act(action),
      })),
    );
  }
  if (firstEnd === undefined) {
    return distinct(actionsWithVerb(legal, "walk").flatMap(({ to }) => to)).map((square) => ({
      square,
      kind: "step",
      label: t("santorini.spot.walkOne", { square }),
      choose: () => setDraft({ power: "walk", firstEnd: square }),
    }));
  }
  const otherEnds = actionsWithVerb(legal, "walk")
    .filter(({ to }) => to.includes(firstEnd))
    .map<Choice>((action) => {
      const square = action.to.find((end) => end !== firstEnd) ?? firstEnd;
      return {
        square,
        kind: "step",
        label: t("santorini.spot.walkOther", { square }),
        choose: () => act(action),
      };
    });
  const cancel: Choice = {
    square: firstEnd,
    kind: "cancel",
    label: t("santorini.spot.cancelWalk", { square: firstEnd }),
    choose: () => setDraft({ power: "walk" }),
  };
  return legal.length > 0 ? [...otherEnds, cancel] : [];
}

/** On level 3 the ordinary build is the dome, so it is offered with or without Dome pressed. */
function builds({ view, legal, draft, act }: Turn): Choice[] {
  return actionsWithVerb(legal, "build").flatMap((action) => {
    const { at: square, dome = false } = action;
    const onTop = levelAt(view, square) === TOP_LEVEL;
    if (!onTop && dome !== (draft.power === "dome")) return [];
    const block = view.workers[view.mover]?.includes(square) ? "under" : "build";
    return {
      square,
      kind: dome || onTop ? "dome" : "build",
      label: t(`santorini.spot.${dome || onTop ? "dome" : block}`, { square }),
      choose: () => act(action),
    };
  });
}

function removals({ legal, act }: Turn): Choice[] {
  return actionsWithVerb(legal, "remove").map((action) => ({
    square: action.at,
    kind: "remove",
    label: t("santorini.spot.remove", { at: action.at }),
    choose: () => act(action),
  }));
}

/** What `skip` means in this step. */
export function skipLabel(view: View): string {
  if (view.step === "extra_build") return t("turn.end");
  return view.step === "second_move" && powerOf(view, view.mover) === "triton"
    ? t("santorini.button.stop")
    : t("santorini.button.skip");
}

/** A click on the acting worker skips, except where a click on a worker selects it. */
function skips({ view, legal, act }: Turn): Choice[] {
  if (view.step === "extra_move") return [];
  return actionsWithVerb(legal, "skip").flatMap((action) =>
    view.active.map((square) => ({
      square,
      kind: "skip",
      label: t("santorini.spot.skip", { button: skipLabel(view), square }),
      choose: () => act(action),
    })),
  );
}

/** The power that has a legal action in this step, and whether an action without it has one. */
function powerInStep(view: View, legal: Action[]): { power: Power; optional: boolean } | null {
  const has = (verb: Action["do"]) => legal.some((action) => action.do === verb);
  if (view.step === "move") {
    const power = has("walk") ? "walk" : has("build") ? "build_first" : null;
    return power && { power, optional: has("move") };
  }
  const builds = actionsWithVerb(legal, "build");
  if (!builds.some(({ dome }) => dome)) return null;
  const hasBlock = builds.some(({ at, dome }) => !dome && levelAt(view, at) < TOP_LEVEL);
  return { power: "dome", optional: hasBlock };
}

/** Selects the power for the player when nothing else is legal. */
export function withForcedPower(draft: Draft, view: View, legal: Action[]): Draft {
  const found = powerInStep(view, legal);
  return found && !found.optional ? { ...draft, power: found.power } : draft;
}

/** The power that the player may switch on or off in this step. */
export function optionalPower({ view, legal }: Turn): Power | null {
  const found = powerInStep(view, legal);
  return found?.optional ? found.power : null;
}

export function choicesFor(turn: Turn): Choice[] {
  if (turn.draft.power === "walk") return walks(turn);
  if (turn.draft.power === "build_first") return builds(turn);
  if (turn.view.step === "move") return moves(turn);
  return [placements, moves, builds, removals, skips].flatMap((choices) => choices(turn));
}

/** The draft without its latest pick, or null if the player has picked nothing. */
export function previousDraft(turn: Turn): Draft | null {
  const { power, firstEnd, worker } = turn.draft;
  if (turn.legal.length === 0) return null;
  if (firstEnd) return { power };
  return worker || (power && power === optionalPower(turn)) ? {} : null;
}
