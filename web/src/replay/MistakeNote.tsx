import { games } from "../games";
import { describeActions } from "../games/common/describeActions";
import type { Scene } from "../games/common/game";
import { nameAt } from "../protocol/table";
import type { Mistake } from "../protocol/types";
import { percent } from "./AnalysisPanel";

export function MistakeNote({ mistake, scene }: { mistake: Mistake; scene: Scene }) {
  const inWords = (actions: unknown[]) => describeActions(games[scene.table.game], actions, scene);
  return (
    <p>
      <strong>
        <bdi>{nameAt(scene.table, mistake.seat)}</bdi> now gives away {percent(mistake.loss)}%:
      </strong>{" "}
      {inWords(mistake.played)}. <strong>Better:</strong> {inWords(mistake.better)}.
    </p>
  );
}
