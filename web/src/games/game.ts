// What the lobby, the table and the replay need from a game.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { GameKind, TableInfo } from "../protocol";

export interface Wire {
  options: unknown;
  setup: unknown;
  view: unknown;
  action: unknown;
  event: unknown;
}

/** A position as one viewer sees it, in a live game or a replay. */
export interface Scene<W extends Wire = Wire> {
  table: TableInfo;
  options: W["options"];
  setup: W["setup"];
  view: W["view"];
  seq: number;
  /** Null for a spectator and in a replay. */
  seat: number | null;
  /** The seats that the game is waiting for. */
  due: number[];
  legal: W["action"][];
  /** What has just happened, to be animated. */
  events: W["event"][];
  /** All that has happened. */
  log: W["event"][];
}

export interface PlayProps<W extends Wire = Wire> {
  scene: Scene<W>;
  act: (...actions: W["action"][]) => void;
}

export interface OptionsProps<W extends Wire = Wire> {
  options: W["options"];
  onChange: (options: W["options"]) => void;
}

export interface Game<W extends Wire = Wire> {
  kind: GameKind;
  title: string;
  tagline: string;
  /** The numbers of players that it takes, in rising order. */
  sizes: number[];
  defaultOptions: W["options"];
  /** What the chart of a replay measures. */
  scoreName: string;
  Cover: FunctionComponent;
  Rules: FunctionComponent<{ options: W["options"] }>;
  OptionsForm: FunctionComponent<OptionsProps<W>>;
  /** The prompt, the board and the controls. */
  Play: FunctionComponent<PlayProps<W>>;
  /** What stands under a player's name. */
  SeatSummary: FunctionComponent<{ scene: Scene<W>; seat: number }>;
  /** What stands under the list of players. */
  Supply?: FunctionComponent<{ scene: Scene<W> }>;
  /** Further charts for a replay. */
  Statistics?: FunctionComponent<{ log: W["event"][] }>;
  /** The options that differ from the usual game, in a few words each. */
  describeOptions(options: W["options"]): string[];
  /** A line of the log, or null for an event that needs none. */
  describeEvent(event: W["event"], table: TableInfo): ComponentChildren;
  /** Whether players who share a screen must look away during each other's turns. */
  hasSecrets: boolean;
  score(view: W["view"], seat: number): number;
}

/** Forgets a game's own types. The server sends a table only what belongs to its game. */
export function register<W extends Wire>(game: Game<W>): Game {
  return game as unknown as Game;
}
