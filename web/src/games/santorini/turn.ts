// Turns the legal actions into squares to click and powers to switch on.
import { actionsWithVerb } from "../common/actions";
import { levelAt, TOP_LEVEL, type Action, type Square, type View } from "./model";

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
  kind: "worker" | "step" | "build" | "dome" | "skip" | "cancel";
  label: string;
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

/** The worker that the next move is for: the one picked, or the only one that may go on. */
export function selectedWorker({ view, draft }: Turn): Square | undefined {
  return view.active.length === 1 ? view.active[0] : draft.worker;
}

function placements({ legal, act }: Turn): Choice[] {
  return actionsWithVerb(legal, "place").map((action) => ({
    square: action.at,
    kind: "step",
    label: `Place a worker on ${action.at}`,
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
      label: `Move to ${action.to}`,
      choose: () => act(action),
    }));
  const movable =
    view.active.length === 1 ? [] : actionsWithVerb(legal, "move").map(({ from }) => from);
  const workers = distinct(movable).map<Choice>((square) => ({
    square,
    kind: "worker",
    label: `${square === selected ? "Put down" : "Select"} the worker on ${square}`,
    choose: () => setDraft({ worker: square === selected ? undefined : square }),
  }));
  return [...steps, ...workers];
}

function walks({ legal, draft, setDraft, act }: Turn): Choice[] {
  const { firstEnd } = draft;
  if (firstEnd === undefined) {
    return distinct(actionsWithVerb(legal, "walk").flatMap(({ to }) => to)).map((square) => ({
      square,
      kind: "step",
      label: `One worker ends on ${square}`,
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
        label: `The other ends on ${square}`,
        choose: () => act(action),
      };
    });
  const cancel: Choice = {
    square: firstEnd,
    kind: "cancel",
    label: `Cancel the walk to ${firstEnd}`,
    choose: () => setDraft({ power: "walk" }),
  };
  return legal.length > 0 ? [...otherEnds, cancel] : [];
}

/** On level 3 the ordinary build is the dome, so it is offered with or without Dome pressed. */
function builds({ view, legal, draft, act }: Turn): Choice[] {
  const all = actionsWithVerb(legal, "build");
  return distinct(all.map(({ at }) => at)).flatMap((square) => {
    const here = all.filter(({ at }) => at === square);
    const action = here.find(({ dome = false }) => dome === (draft.power === "dome")) ?? here[0];
    if (!action) return [];
    const isDome = action.dome === true || levelAt(view, square) === TOP_LEVEL;
    return {
      square,
      kind: isDome ? "dome" : "build",
      label: `Build ${isDome ? "a dome " : ""}on ${square}`,
      choose: () => act(action),
    };
  });
}

function skips({ view, legal, act }: Turn): Choice[] {
  return actionsWithVerb(legal, "skip").flatMap((action) =>
    view.active.map((square) => ({
      square,
      kind: "skip",
      label: `Skip, staying on ${square}`,
      choose: () => act(action),
    })),
  );
}

/** Selects the power for the player when no ordinary move is legal. */
export function withForcedPower(draft: Draft, view: View, legal: Action[]): Draft {
  if (view.step !== "move" || legal.length === 0 || actionsWithVerb(legal, "move").length > 0)
    return draft;
  return { ...draft, power: actionsWithVerb(legal, "walk").length > 0 ? "walk" : "build_first" };
}

/** The power that the player may switch on or off in this step. */
export function optionalPower({ view, legal }: Turn): Power | null {
  const builds = actionsWithVerb(legal, "build");
  if (view.step !== "move") return builds.some(({ dome }) => dome) ? "dome" : null;
  if (actionsWithVerb(legal, "move").length === 0) return null;
  if (actionsWithVerb(legal, "walk").length > 0) return "walk";
  return builds.length > 0 ? "build_first" : null;
}

export function choicesFor(turn: Turn): Choice[] {
  if (turn.draft.power === "walk") return walks(turn);
  if (turn.draft.power === "build_first") return builds(turn);
  if (turn.view.step === "move") return moves(turn);
  return [...placements(turn), ...moves(turn), ...builds(turn), ...skips(turn)];
}

/** The draft without its latest pick, or null if the player has picked nothing. */
export function previousDraft(turn: Turn): Draft | null {
  const { power, firstEnd, worker } = turn.draft;
  if (turn.legal.length === 0) return null;
  if (firstEnd) return { power };
  return worker || (power && power === optionalPower(turn)) ? {} : null;
}
