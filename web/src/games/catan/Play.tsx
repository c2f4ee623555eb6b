import { useState } from "preact/hooks";
import { storedSignal } from "../../browser/storage";
import { Button } from "../../ui/Button";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { Prompt } from "../common/Prompt";
import { Board } from "./Board";
import { CardDialog, DiscardDialog, RobDialog } from "./dialogs";
import { Dice } from "./Dice";
import { whyNotNow } from "./disabledReasons";
import { FlyingCards } from "./FlyingCards";
import { playerAt, type Action, type Card, type Catan, type Piece, type View } from "./model";
import { Offers } from "./Offers";
import { PlayerControls } from "./PlayerControls";
import { promptFor } from "./prompt";
import { buildSpots, robberSpots } from "./spots";
import { CounterDialog, TradeDialog } from "./TradeDialog";

const showCoordinates = storedSignal("coordinates", false);

const PIECE_OF_PHASE: Partial<Record<View["phase"], Piece>> = {
  setup_settlement: "settlement",
  setup_road: "road",
  free_roads: "road",
};

/** What the player has opened or selected before sending an action. */
interface Draft {
  building?: Piece | null;
  trading?: boolean;
  card?: Card;
  countering?: number;
  robberTile?: string;
  /** The discard dialog was closed to look at the board. */
  discardHidden?: boolean;
}

/** The draft is kept when other players act, and cleared when the seat, turn or phase changes. */
function useDraft({ scene: { view, seat } }: PlayProps<Catan>): [Draft, (draft: Draft) => void] {
  const scope = `${seat} ${view.turn} ${view.phase}`;
  const [saved, setSaved] = useState<{ scope: string; draft: Draft }>({ scope, draft: {} });
  return [saved.scope === scope ? saved.draft : {}, (draft) => setSaved({ scope, draft })];
}

export function Play(given: PlayProps<Catan>) {
  const { scene } = given;
  const { view, legal } = scene;
  const [draft, setDraft] = useDraft(given);
  const act = (...actions: Action[]) => {
    setDraft({});
    given.act(...actions);
  };
  const props = { scene, act };
  const player = playerAt(view, scene.seat);
  const building = draft.building ?? null;
  const piece = PIECE_OF_PHASE[view.phase] ?? building;

  function chooseRobberTile(tile: string) {
    const [action, ...others] = actionsWithVerb(legal, "move_robber").filter(
      ({ to }) => to === tile,
    );
    if (action && others.length === 0) act(action);
    else setDraft({ robberTile: tile });
  }

  return (
    <>
      <Prompt scene={scene} text={promptFor(scene, building)}>
        {building && <Button onClick={() => setDraft({})}>Cancel</Button>}
        {draft.discardHidden && (
          <Button class="primary" next onClick={() => setDraft({})}>
            Pick cards
          </Button>
        )}
      </Prompt>
      <div class="board-area">
        <Board
          scene={scene}
          spots={piece ? buildSpots(props, piece) : robberSpots(scene, chooseRobberTile)}
          coordinates={showCoordinates.value}
        />
        <Dice scene={scene} />
        <Button
          class="coordinates-switch"
          icon="grid"
          label="Coordinates"
          pressed={showCoordinates.value}
          onClick={() => (showCoordinates.value = !showCoordinates.value)}
        />
        {!piece && <Offers {...props} onCounter={({ id }) => setDraft({ countering: id })} />}
      </div>
      {player && (
        <PlayerControls
          {...props}
          player={player}
          building={building}
          onBuild={(building) => setDraft({ building })}
          onCard={(card) => setDraft({ card })}
          onTrade={() => setDraft({ trading: true })}
        />
      )}
      <OpenDialog {...props} draft={draft} setDraft={setDraft} />
      <FlyingCards scene={scene} />
    </>
  );
}

interface DialogProps extends PlayProps<Catan> {
  draft: Draft;
  setDraft: (draft: Draft) => void;
}

function OpenDialog({ scene, act, draft, setDraft }: DialogProps) {
  const player = playerAt(scene.view, scene.seat);
  if (!player) return null;
  const props = { scene, act, player, onClose: () => setDraft({}) };
  const answering = scene.view.offers.find(({ id }) => id === draft.countering);
  if (draft.card) return <CardDialog {...props} card={draft.card} />;
  if (scene.legal.length === 0) return null;
  if (player.discard > 0 && !draft.discardHidden) {
    return <DiscardDialog {...props} onClose={() => setDraft({ discardHidden: true })} />;
  }
  if (draft.robberTile) return <RobDialog {...props} tile={draft.robberTile} />;
  if (answering) return <CounterDialog {...props} answering={answering} />;
  return draft.trading && !whyNotNow(scene) ? <TradeDialog {...props} /> : null;
}
