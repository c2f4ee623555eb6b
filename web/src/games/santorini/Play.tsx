import { useState } from "preact/hooks";
import { nameAt } from "../../protocol/table";
import { Button } from "../../ui/Button";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { Prompt } from "../common/Prompt";
import { Board } from "./Board";
import { GodPicker } from "./GodPicker";
import type { Santorini } from "./model";
import { choicesFor, instruction, selectedWorker, WAITING_TEXTS, withForcedPower } from "./turn";
import type { Draft, Turn } from "./turn";

export function Play({ scene, act }: PlayProps<Santorini>) {
  const { view, legal, seq, table } = scene;
  const [picked, setPicked] = useState<{ seq: number; draft: Draft }>({ seq, draft: {} });
  const draft = withForcedPower(picked.seq === seq ? picked.draft : {}, view, legal);
  const turn: Turn = { view, legal, draft, act, setDraft: (draft) => setPicked({ seq, draft }) };
  const worker = selectedWorker(turn);
  const text =
    legal.length > 0
      ? instruction(turn)
      : `${nameAt(table, view.mover)} ${WAITING_TEXTS[view.step]}`;

  return (
    <>
      <Prompt scene={scene} text={text}>
        <PowerButtons turn={turn} />
      </Prompt>
      <div class="board-area">
        {view.step === "choose" && table.status === "playing" ? (
          <GodPicker scene={scene} act={act} />
        ) : (
          <Board
            scene={scene}
            choices={choicesFor(turn)}
            selected={worker ? [worker] : view.active}
            planned={draft.firstEnd ?? null}
          />
        )}
      </div>
    </>
  );
}

function PowerButtons({ turn: { view, legal, draft, setDraft, act } }: { turn: Turn }) {
  const toggle = (power: Draft["power"], text: string) => (
    <Button
      pressed={draft.power === power}
      onClick={() => setDraft(draft.power === power ? {} : { power })}
    >
      {text}
    </Button>
  );
  const builds = actionsWithVerb(legal, "build");
  const [skip] = actionsWithVerb(legal, "skip");
  return (
    <>
      {actionsWithVerb(legal, "walk").length > 0 && toggle("walk", "Walk both")}
      {view.step === "move" && builds.length > 0 && toggle("build_first", "Build first")}
      {builds.some(({ dome }) => dome) && toggle("dome", "Dome")}
      {skip && <Button onClick={() => act(skip)}>Skip</Button>}
    </>
  );
}
