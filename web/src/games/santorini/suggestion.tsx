// A hint or a better move: in words, and on the board.
import { t } from "../../i18n";
import type { Scene } from "../common/game";
import { godName } from "./cards";
import { centre, type Action, type Santorini, type Square } from "./model";

export function describeAction(action: Action): string {
  switch (action.do) {
    case "offer":
    case "choose":
      return t(`santorini.do.${action.do}`, { god: godName(action.god) });
    case "place":
    case "remove":
      return t(`santorini.do.${action.do}`, action);
    case "move":
    case "force":
      return t(`santorini.do.${action.do}`, action);
    case "walk":
      return t("santorini.do.walk", action);
    case "build":
      return t(action.dome ? "santorini.do.dome" : "santorini.do.build", action);
    case "skip":
      return t("santorini.do.skip");
  }
}

function arrow(from: Square, to: Square): string {
  const [start, end] = [centre(from), centre(to)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const along = (origin: typeof start, turn: number, length: number) =>
    `${origin.x + length * Math.cos(angle + turn)} ${origin.y + length * Math.sin(angle + turn)}`;
  const tip = along(end, 0, 0);
  return `M${along(start, 0, 30)}L${tip}M${along(end, 2.6, 24)}L${tip}L${along(end, -2.6, 24)}`;
}

function Mark({ action }: { action: Action }) {
  const ring = (at: Square) => <circle key={at} cx={centre(at).x} cy={centre(at).y} r="34" />;
  const sign = (at: Square, path: string) => <path d={`M${centre(at).x} ${centre(at).y}${path}`} />;
  if (action.do === "move" || action.do === "force") {
    return <path d={arrow(action.from, action.to)} />;
  }
  if (action.do === "place") return ring(action.at);
  if (action.do === "walk") return <>{action.to.map(ring)}</>;
  if (action.do === "build") return sign(action.at, "m-13 0h26m-13-13v26m-26-39h52v52h-52z");
  return action.do === "remove" ? sign(action.at, "m-13 0h26m-39-26h52v52h-52z") : null;
}

export function Suggestion({ scene }: { scene: Scene<Santorini> }) {
  return (
    <g class="suggestion">
      {scene.suggestion?.actions.map((action, index) => (
        <Mark key={index} action={action} />
      ))}
    </g>
  );
}
