import { useState } from "preact/hooks";
import { storedSignal } from "../../browser/storage";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps, Scene } from "../common/game";
import { Prompt } from "../common/Prompt";
import { Board } from "./Board";
import { CardDialog, DiscardDialog, RobDialog } from "./dialogs";
import { Dice } from "./Dice";
import { whyNotNow } from "./disabledReasons";
import { FlyingCards } from "./FlyingCards";
import {
  islandOf,
  playerAt,
  type Action,
  type Card,
  type Catan,
  type Piece,
  type View,
} from "./model";
import { Offers } from "./Offers";
import { PlayerControls } from "./PlayerControls";
import { promptFor } from "./prompt";
import { buildSpots, robberSpots } from "./spots";
import { CounterDialog, TradeDialog } from "./TradeDialog";
import { NoSevens, TurnOrder } from "./TurnOrder";
import { useZoom } from "./useZoom";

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

/** A draft and its dialogs belong to one seat, turn and phase. They outlast other players' actions. */
function scopeOf({ seat, view, picksKey }: Scene<Catan>): string {
  return `${seat} ${view.turn} ${view.on_turn} ${view.phase} ${picksKey}`;
}

function useDraft(scope: string): [Draft, (draft: Draft) => void] {
  const [saved, setSaved] = useState<{ scope: string; draft: Draft }>({ scope, draft: {} });
  // Otherwise an old draft would come back with its seat.
  if (saved.scope !== scope) setSaved({ scope, draft: {} });
  return [saved.scope === scope ? saved.draft : {}, (draft) => setSaved({ scope, draft })];
}

export function Play(given: PlayProps<Catan>) {
  const { scene } = given;
  const { view, legal } = scene;
  const scope = scopeOf(scene);
  const [draft, setDraft] = useDraft(scope);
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

  const hasHadOffers = scene.log.some(({ event }) => event === "offered");
  const zoom = useZoom(`${scope} ${piece} ${player?.roads.length}`);
  const large = islandOf(scene.setup) === "large";
  const onPreview = large ? zoom.zoomForTap : undefined;
  const spots = piece ? buildSpots(props, piece, onPreview) : robberSpots(scene, chooseRobberTile);
  return (
    <>
      <Prompt scene={scene} text={promptFor(scene, building)}>
        {building && <Button onClick={() => setDraft({})}>{t("common.cancel")}</Button>}
        {draft.discardHidden && (
          <Button class="primary" next onClick={() => setDraft({})}>
            {t("catan.discard.pick")}
          </Button>
        )}
      </Prompt>
      <div class={classes("board-area", hasHadOffers && "trading")}>
        <Board scene={scene} spots={spots} coordinates={showCoordinates.value} zoom={zoom} />
        <TurnOrder scene={scene} />
        <NoSevens scene={scene} />
        <Dice scene={scene} />
        <Button
          class="board-switch"
          icon="grid"
          label={t("catan.board.coordinates")}
          pressed={showCoordinates.value}
          onClick={() => (showCoordinates.value = !showCoordinates.value)}
        />
        {large && (
          <Button
            class="board-switch zoom-switch"
            icon={zoom.zoomed ? "zoomOut" : "zoomIn"}
            label={t("catan.board.zoom")}
            pressed={zoom.zoomed}
            onClick={zoom.toggle}
          />
        )}
        <Offers
          {...props}
          hidden={spots.length > 0}
          onCounter={({ id }) => setDraft({ countering: id })}
        />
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
      <OpenDialog key={scope} {...props} draft={draft} setDraft={setDraft} />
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
