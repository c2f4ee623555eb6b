import { gameOf } from "../games";
import { describeActions } from "../games/common/describeActions";
import type { Scene } from "../games/common/game";
import { rich } from "../i18n";
import { nameAt } from "../protocol/table";
import type { Mistake } from "../protocol/types";
import { strong } from "../ui/tags";

export function MistakeNote({ mistake, scene }: { mistake: Mistake; scene: Scene }) {
  const inWords = (actions: unknown[]) => describeActions(gameOf(scene.table.game), actions, scene);
  return (
    <p>
      {rich("analysis.mistake", {
        strong,
        name: <bdi>{nameAt(scene.table, mistake.seat)}</bdi>,
        loss: mistake.loss,
        played: inWords(mistake.played),
        better: inWords(mistake.better),
      })}
    </p>
  );
}
