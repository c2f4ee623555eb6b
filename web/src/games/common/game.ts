// What the lobby, the table and the replay need from a game.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Sentences } from "../../protocol/sentences";
import type { GameKind, TableInfo } from "../../protocol/types";

/** A game's own types in the protocol. */
export interface GameTypes {
  options: unknown;
  setup: unknown;
  view: unknown;
  action: unknown;
  event: unknown;
  /** The values of `result.reason` that come from the rules. */
  ending: string;
  /** Why the rules refuse an action: an error's `reason` together with its `params`. */
  refusal: { reason: string };
}

/** A position as one viewer sees it, in a live game or a replay. */
export interface Scene<T extends GameTypes = GameTypes> {
  table: TableInfo;
  options: T["options"];
  setup: T["setup"];
  view: T["view"];
  seq: number;
  /** Null for a spectator and in a replay. */
  seat: number | null;
  /** Several seats share this screen, so prompts and buttons name the player: see `sharedName`. */
  shared?: boolean;
  /** Changes when half-made picks must be dropped: on an undo, a pause, or covering the hand. */
  picksKey?: string;
  /** The seats that the game is waiting for. */
  due: number[];
  legal: T["action"][];
  /** A hint, or the better move of an analysis, for the board to draw. */
  suggestion?: { seat: number; actions: T["action"][] };
  /** What has just happened, to be animated. */
  events: T["event"][];
  /** All that has happened. */
  log: T["event"][];
}

export interface PlayProps<T extends GameTypes = GameTypes> {
  scene: Scene<T>;
  /** Ignored while an action is unanswered, and for a moment after the controls have changed. */
  act: (...actions: T["action"][]) => void;
}

export interface OptionsProps<T extends GameTypes = GameTypes> {
  options: T["options"];
  seats: number;
  onChange: (options: T["options"]) => void;
}

/** The players of a finished game, as text such as "Ada and Grace". */
export interface EndingNames {
  winners: string;
  losers: string;
  /** For a verb that must agree with the winners. */
  count: number;
}

export interface Game<T extends GameTypes = GameTypes> {
  kind: GameKind;
  title: string;
  /** A getter, like `scoreName`, so that it follows the language. */
  tagline: string;
  /** The possible numbers of players, in rising order. */
  seatCounts: number[];
  /** The number that the lobby suggests, if it is not the fewest: see `usualSeats`. */
  defaultSeats?: number;
  defaultOptions: T["options"];
  /** The options after the form's number of seats has changed, if some depend on it. */
  optionsForSeats?(options: T["options"], seats: number, before: number): T["options"];
  /** The heading for `score` in the final scores and in the chart of a replay. */
  scoreName: string;
  /** A sentence for each way in which the rules end the game. */
  endings: Record<T["ending"], string | ((names: EndingNames) => string)>;
  /** A message for each reason why the rules refuse an action. */
  refusals: Sentences<T["refusal"]>;
  Cover: FunctionComponent;
  /** `players` is absent in the lobby, where the rules are those of every size. */
  Rules: FunctionComponent<{ options: T["options"]; players?: number }>;
  OptionsForm: FunctionComponent<OptionsProps<T>>;
  /** The options that a first visitor does not need, behind "More options". */
  MoreOptionsForm?: FunctionComponent<OptionsProps<T>>;
  /** The prompt, the board and the controls. */
  Play: FunctionComponent<PlayProps<T>>;
  /** Shown under a player's name. */
  SeatSummary: FunctionComponent<{ scene: Scene<T>; seat: number }>;
  /** Shown under the list of players. */
  Supply?: FunctionComponent<{ scene: Scene<T> }>;
  /** Further charts for a replay. */
  Statistics?: FunctionComponent<{ log: T["event"][]; setup: T["setup"] }>;
  /** The options that differ from the usual game, in a few words each. */
  describeOptions(options: T["options"], players: number): string[];
  /** What to do, such as "move B2 to C3", for an action of this turn. */
  describeAction(action: T["action"], scene: Scene<T>): string;
  /** A line of the log, or null for an event that needs none. */
  describeEvent(event: T["event"], table: TableInfo): ComponentChildren;
  /** Whether the event is what a seat chose to do, and not what followed from that. */
  isMove(event: T["event"]): boolean;
  /** Whether players who share a screen must look away during each other's turns. */
  hasSecrets: boolean;
  /** Whether a seat that may act out of turn is asked something. If not, it needs no screen. */
  awaitsAnswer?(legal: T["action"][]): boolean;
  score(view: T["view"], seat: number): number;
  /** Explains a seat's final standing, such as where its points came from. Shown under its name. */
  scoreDetails?(scene: Scene<T>, seat: number): ComponentChildren;
  /** Leaves `score` out of the ending, for a game that is not won by it. */
  hideFinalScore?: boolean;
  /** Leaves the analysis and the chart of `score` out of a replay. */
  noCharts?: boolean;
  /** The seat that this event calls the winner. The log rewords it if that seat has forfeited. */
  winnerIn?(event: T["event"]): number | null;
}

export function usualSeats({ defaultSeats, seatCounts }: Game): number {
  return defaultSeats ?? Math.min(...seatCounts);
}

/**
 * Checks a game against its own types, and then erases them so that shared code can hold any game.
 * That is safe because the server sends a table only what belongs to its game.
 */
export function defineGame<T extends GameTypes>(game: Game<T>): Game {
  return game as unknown as Game;
}
