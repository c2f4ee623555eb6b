// Turns the legal actions into squares to click, a prompt and buttons.
import { actionsWithVerb } from "../common/actions";
import type { Action, Square, View } from "./model";

/** What the player has selected before sending an action. */
export interface Draft {
  worker?: Square;
  /** A power that changes what a click means. */
  power?: "walk" | "build_first" | "dome";
  /** Where one of Hermes's workers ends its walk. */
  firstEnd?: Square;
}

export interface Choice {
  square: Square;
  kind: "worker" | "step" | "build" | "dome" | "skip";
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
  return actionsWithVerb(legal, "walk")
    .filter(({ to }) => to.includes(firstEnd))
    .map((action) => {
      const square = action.to.find((end) => end !== firstEnd) ?? firstEnd;
      return {
        square,
        kind: "step",
        label: `The other ends on ${square}`,
        choose: () => act(action),
      };
    });
}

/** On level 3 the ordinary build is the dome, so it is offered with or without Dome pressed. */
function builds({ legal, draft, act }: Turn): Choice[] {
  const all = actionsWithVerb(legal, "build");
  return distinct(all.map(({ at }) => at)).flatMap((square) => {
    const here = all.filter(({ at }) => at === square);
    const action = here.find(({ dome = false }) => dome === (draft.power === "dome")) ?? here[0];
    if (!action) return [];
    return {
      square,
      kind: action.dome ? "dome" : "build",
      label: `Build ${action.dome ? "a dome " : ""}on ${square}`,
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

export function choicesFor(turn: Turn): Choice[] {
  if (turn.draft.power === "walk") return walks(turn);
  if (turn.draft.power === "build_first") return builds(turn);
  if (turn.view.step === "move") return moves(turn);
  return [...placements(turn), ...moves(turn), ...builds(turn), ...skips(turn)];
}

export function instruction(turn: Turn): string {
  const { view, draft } = turn;
  if (draft.power === "build_first") return "Build first. That worker then moves, but not up";
  if (draft.power === "walk") {
    return draft.firstEnd
      ? "Pick where the other worker ends"
      : "Pick where one worker ends. It may stay";
  }
  const noClimb = view.barred === view.mover ? ". Athena bars you from moving up" : "";
  switch (view.step) {
    case "choose":
      return "Choose your god";
    case "place":
      return `Place your ${view.workers[view.mover]?.length ? "second" : "first"} worker`;
    case "move":
    case "move_after_build":
      return (selectedWorker(turn) ? "Move to a lit square" : "Your turn: pick a worker") + noClimb;
    case "second_move":
      return "Move again, or click your worker to skip";
    case "build":
      return `Build ${draft.power === "dome" ? "a dome " : ""}on a lit square`;
    case "second_build":
      return view.gods[view.mover] === "hephaestus"
        ? "Add a second block, or click your worker to skip"
        : "Build again, or click your worker to skip";
    case "over":
      return "";
  }
}

export const WAITING_TEXTS: Record<View["step"], string> = {
  choose: "is choosing a god",
  place: "is placing workers",
  move: "is moving",
  move_after_build: "is moving",
  second_move: "may move again",
  build: "is building",
  second_build: "may build again",
  over: "has finished",
};
