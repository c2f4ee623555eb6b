import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { actionsWithVerb } from "../common/actions";
import { optionalPower, previousDraft, skipLabel, type Turn } from "./turn";

interface Props {
  turn: Turn;
  /** On a shared screen, the player whom the buttons are for. */
  name: string | null;
}

export function TurnButtons({ turn, name }: Props) {
  const { view, legal, draft, setDraft, act } = turn;
  const power = optionalPower(turn);
  const [skip] = actionsWithVerb(legal, "skip");
  const previous = previousDraft(turn);
  const player = name !== null && <bdi>{name}: </bdi>;
  return (
    <div class="santorini-buttons">
      {power && (
        <Button
          pressed={draft.power === power}
          onClick={() => setDraft(draft.power === power ? {} : { power })}
        >
          {player}
          {power === "walk" && view.workers[view.mover]?.length === 1
            ? t("santorini.button.walkAlone")
            : t(`santorini.button.${power}`)}
        </Button>
      )}
      {skip && (
        <Button onClick={() => act(skip)}>
          {player}
          {skipLabel(view)}
        </Button>
      )}
      {previous && <CancelButton onCancel={() => setDraft(previous)} />}
    </div>
  );
}

/** The Escape key does the same, unless a dialog or a field has the focus. */
function CancelButton({ onCancel }: { onCancel: () => void }) {
  useLayoutEffect(() => {
    function onKeyDown({ key, repeat, target }: KeyboardEvent) {
      const elsewhere = target instanceof Element && target.closest("input, dialog");
      if (key === "Escape" && !repeat && !elsewhere) onCancel();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onCancel]);
  return (
    <Button class="cancel" onClick={onCancel}>
      {t("common.cancel")}
    </Button>
  );
}
