import { useState } from "preact/hooks";
import { nameAt } from "../../protocol";
import { Prompt } from "../../table/Prompt";
import { Button } from "../../ui/Button";
import { only } from "../actions";
import type { PlayProps } from "../game";
import type { Santorini } from "./model";
import { Board } from "./Board";
import { GodPicker } from "./gods";
import { ACTIVITIES, choicesFor, instruction, selectedWorker, withForcedPower } from "./turn";
import type { Draft, Turn } from "./turn";

export function Play({ scene, act }: PlayProps<Santorini>) {
  const { view, legal, seq, table } = scene;
  const [picked, setPicked] = useState<{ seq: number; draft: Draft }>({ seq, draft: {} });
  const draft = withForcedPower(picked.seq === seq ? picked.draft : {}, view, legal);
  const turn: Turn = { view, legal, draft, act, revise: (draft) => setPicked({ seq, draft }) };
  const worker = selectedWorker(turn);
  const text =
    legal.length > 0 ? instruction(turn) : `${nameAt(table, view.mover)} ${ACTIVITIES[view.step]}`;

  return (
    <>
      <Prompt scene={scene} text={text}>
        <Powers turn={turn} />
      </Prompt>
      <div class="stage">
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

function Powers({ turn: { view, legal, draft, revise, act } }: { turn: Turn }) {
  const toggle = (power: Draft["power"], text: string) => (
    <Button
      pressed={draft.power === power}
      onClick={() => revise(draft.power === power ? {} : { power })}
    >
      {text}
    </Button>
  );
  const builds = only(legal, "build");
  const [skip] = only(legal, "skip");
  return (
    <>
      {only(legal, "walk").length > 0 && toggle("walk", "Walk both")}
      {view.step === "move" && builds.length > 0 && toggle("build_first", "Build first")}
      {builds.some(({ dome }) => dome) && toggle("dome", "Dome")}
      {skip && <Button onClick={() => act(skip)}>Skip</Button>}
    </>
  );
}
