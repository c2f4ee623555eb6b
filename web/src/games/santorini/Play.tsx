import { useLayoutEffect, useState } from "preact/hooks";
import { nameAt } from "../../protocol/table";
import { showToast } from "../../ui/toasts";
import type { PlayProps } from "../common/game";
import { Prompt } from "../common/Prompt";
import { sharedName } from "../common/sharedName";
import { Board } from "./Board";
import { GodPicker } from "./GodPicker";
import type { Santorini, Square } from "./model";
import { activity, instruction } from "./prompt";
import { choicesFor, selectedWorker, withForcedPower, type Draft, type Turn } from "./turn";
import { TurnButtons } from "./TurnButtons";
import { answerUnlitSquare } from "./unlitSquare";

export function Play({ scene, act }: PlayProps<Santorini>) {
  const { view, legal, table } = scene;
  const scope = `${scene.seq} ${scene.picksKey}`;
  const [picked, setPicked] = useState<{ scope: string; draft: Draft }>({ scope, draft: {} });
  // Otherwise an old draft would come back after a pause.
  if (picked.scope !== scope) setPicked({ scope, draft: {} });
  const draft = withForcedPower(picked.scope === scope ? picked.draft : {}, view, legal);
  const turn: Turn = { view, legal, draft, act, setDraft: (draft) => setPicked({ scope, draft }) };
  const worker = selectedWorker(turn);
  const name = sharedName(scene);
  const playing = table.status === "playing";
  const choosingGods = playing && (view.step === "offer" || view.step === "choose");
  const takingFromDraft = view.offered?.length === 2;
  const text =
    legal.length > 0 ? instruction(turn, name) : activity(view, nameAt(table, view.mover));

  // On a phone the waiting room and the god cards leave the page scrolled past the prompt.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [choosingGods, takingFromDraft]);

  function onUnlitSquare(square: Square) {
    const answer = answerUnlitSquare(turn, square);
    if (typeof answer === "string") showToast(answer, "error");
    else if (answer) act(answer);
  }

  return (
    <>
      <Prompt scene={scene} text={text} />
      <div class="board-area">
        {choosingGods ? (
          <GodPicker scene={scene} act={act} />
        ) : (
          <Board
            scene={scene}
            choices={choicesFor(turn)}
            selected={worker && legal.length > 0 ? [worker] : view.active}
            planned={draft.firstEnd ?? null}
            onUnlitSquare={onUnlitSquare}
          />
        )}
      </div>
      {playing && !choosingGods && scene.seat !== null && <TurnButtons turn={turn} name={name} />}
    </>
  );
}
