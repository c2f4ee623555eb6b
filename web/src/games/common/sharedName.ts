import { nameAt } from "../../protocol/table";
import type { Scene } from "./game";

/** The name of the player whose seat is shown, if several share this screen. Otherwise null. */
export function sharedName(scene: Pick<Scene, "table" | "seat" | "shared">): string | null {
  return scene.shared && scene.seat !== null ? nameAt(scene.table, scene.seat) : null;
}
