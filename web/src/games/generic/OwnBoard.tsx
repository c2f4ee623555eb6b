// A board that the game's own `board.js` draws. docs/your-own-game.md promises what it is given.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../../browser/basePath";
import { currentLanguage } from "../../i18n/current";
import { nameAt } from "../../protocol/table";
import type { PlayProps } from "../common/game";
import { indexOf, labelsOf, type Generic } from "./model";

const [SCRIPT, STYLE] = ["board.js", "board.css"];

interface BoardModule {
  draw(element: HTMLElement, scene: object): unknown;
  hasControls?: boolean;
}

type Board = BoardModule | "none" | "loading" | "failed";

/** With the function that gives the board up after an error. */
export function useBoardModule(game: string, files: string[]): [Board, (error: unknown) => void] {
  const [board, setBoard] = useState<Board>(files.includes(SCRIPT) ? "loading" : "none");
  function onError(error: unknown) {
    console.error(error);
    setBoard("failed");
  }
  useEffect(() => {
    if (!files.includes(SCRIPT)) return;
    const address = (name: string) => addressOf(`/games/${game}/${name}`);
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    if (files.includes(STYLE)) document.head.append(Object.assign(style, { href: address(STYLE) }));
    (import(/* @vite-ignore */ address(SCRIPT)) as Promise<BoardModule>).then(setBoard, onError);
    return () => style.remove();
  }, [game, files]);
  return [board, onError];
}

/** As a plain colour, which a canvas can use too. */
function seatColor(seat: number): string {
  const probe = Object.assign(document.createElement("i"), { className: `seat-${seat}` });
  probe.style.color = "var(--seat-line)";
  document.body.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

interface Props extends PlayProps<Generic> {
  module: BoardModule;
  onError: (error: unknown) => void;
}

export function OwnBoard({ module, scene, act, onError }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const latestAct = useRef(act);
  latestAct.current = act;
  const { seats } = scene.setup;
  const shown = {
    view: scene.view.data,
    legal: scene.legal,
    labels: labelsOf(scene),
    player: scene.seat === null ? null : seats.indexOf(scene.seat),
    players: seats.map((seat) => ({ seat, name: nameAt(scene.table, seat) })),
    hint: scene.legal[indexOf(scene.suggestion?.actions[0], scene)] ?? null,
    options: scene.options,
    language: currentLanguage().code,
  };
  // As text, so that the board is drawn only for a change, and gets a copy that it may alter.
  const json = JSON.stringify(shown);
  useLayoutEffect(() => {
    const copy = JSON.parse(json) as typeof shown;
    const players = copy.players.map(({ seat, name }) => ({ name, color: seatColor(seat) }));
    const given = { ...copy, players, act: (action: unknown) => latestAct.current(action) };
    const draw = async () => element.current && (await module.draw(element.current, given));
    draw().catch(onError);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `onError` only sets a state
  }, [module, json, scene.picksKey]);
  return <div ref={element} class="own-board uncovered" />;
}
