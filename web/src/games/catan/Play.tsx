import { useState } from "preact/hooks";
import { stored } from "../../client/stored";
import { Prompt } from "../../table/Prompt";
import { Button } from "../../ui/Button";
import { only } from "../actions";
import type { PlayProps } from "../game";
import { Board } from "./Board";
import { CardDialog, DiscardDialog, RobDialog } from "./dialogs";
import { Dice } from "./Dice";
import { Dock } from "./Dock";
import { Flights } from "./Flights";
import { playerAt, type Action, type Card, type Catan, type Piece, type View } from "./model";
import { Offers } from "./Offers";
import { promptFor } from "./prompt";
import { whyNotNow } from "./reasons";
import { buildSpots, robberSpots } from "./spots";
import { CounterDialog, TradeDialog } from "./TradeDialog";

const showCoordinates = stored("coordinates", false);

const PIECE_DUE: Partial<Record<View["phase"], Piece>> = {
  setup_settlement: "settlement",
  setup_road: "road",
  free_roads: "road",
};

/** What the player has opened or picked up, short of an action. */
interface Intent {
  building?: Piece | null;
  trading?: boolean;
  card?: Card;
  countering?: number;
  robberTile?: string;
  /** The discard dialog is put away to look at the board. */
  peeking?: boolean;
}

/** An intent outlasts other players' answers, but not the phase or the seat it was formed in. */
function useIntent({
  scene: { view, seat },
}: PlayProps<Catan>): [Intent, (intent: Intent) => void] {
  const moment = `${seat} ${view.turn} ${view.phase}`;
  const [held, setHeld] = useState<{ moment: string; intent: Intent }>({ moment, intent: {} });
  return [held.moment === moment ? held.intent : {}, (intent) => setHeld({ moment, intent })];
}

export function Play(given: PlayProps<Catan>) {
  const { scene } = given;
  const { view, legal } = scene;
  const [intent, setIntent] = useIntent(given);
  const act = (...actions: Action[]) => {
    setIntent({});
    given.act(...actions);
  };
  const props = { scene, act };
  const player = playerAt(view, scene.seat);
  const building = intent.building ?? null;
  const piece = PIECE_DUE[view.phase] ?? building;

  function sendRobber(tile: string) {
    const [action, ...others] = only(legal, "move_robber").filter(({ to }) => to === tile);
    if (action && others.length === 0) act(action);
    else setIntent({ robberTile: tile });
  }

  return (
    <>
      <Prompt scene={scene} text={promptFor(scene, building)}>
        {building && <Button onClick={() => setIntent({})}>Cancel</Button>}
        {intent.peeking && (
          <Button class="primary" next onClick={() => setIntent({})}>
            Pick cards
          </Button>
        )}
      </Prompt>
      <div class="stage">
        <Board
          scene={scene}
          spots={piece ? buildSpots(props, piece) : robberSpots(scene, sendRobber)}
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
        {!piece && <Offers {...props} onCounter={({ id }) => setIntent({ countering: id })} />}
      </div>
      {player && (
        <Dock
          {...props}
          player={player}
          building={building}
          onBuild={(building) => setIntent({ building })}
          onCard={(card) => setIntent({ card })}
          onTrade={() => setIntent({ trading: true })}
        />
      )}
      <OpenDialog {...props} intent={intent} setIntent={setIntent} />
      <Flights scene={scene} />
    </>
  );
}

interface DialogProps extends PlayProps<Catan> {
  intent: Intent;
  setIntent: (intent: Intent) => void;
}

function OpenDialog({ scene, act, intent, setIntent }: DialogProps) {
  const player = playerAt(scene.view, scene.seat);
  if (!player) return null;
  const props = { scene, act, player, onClose: () => setIntent({}) };
  const answering = scene.view.offers.find(({ id }) => id === intent.countering);
  if (intent.card) return <CardDialog {...props} card={intent.card} />;
  if (scene.legal.length === 0) return null;
  if (player.discard > 0 && !intent.peeking) {
    return <DiscardDialog {...props} onClose={() => setIntent({ peeking: true })} />;
  }
  if (intent.robberTile) return <RobDialog {...props} tile={intent.robberTile} />;
  if (answering) return <CounterDialog {...props} answering={answering} />;
  return intent.trading && !whyNotNow(scene) ? <TradeDialog {...props} /> : null;
}
