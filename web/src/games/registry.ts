import type { GameKind } from "../protocol";
import { catan } from "./catan";
import { register, type Game } from "./game";
import { santorini } from "./santorini";

export const games: Record<GameKind, Game> = {
  catan: register(catan),
  santorini: register(santorini),
};
