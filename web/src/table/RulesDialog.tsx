import type { Game } from "../games/common/game";
import { countPlayers } from "../protocol/table";
import type { TableInfo } from "../protocol/types";
import { Dialog } from "../ui/Dialog";
import { describeSettings } from "./settings";

interface Props {
  game: Game;
  /** Absent in the lobby. */
  table?: TableInfo;
  onClose: () => void;
}

export function RulesDialog({ game, table, onClose }: Props) {
  const settings = table ? describeSettings(table) : [];
  return (
    <Dialog class="wide" title={`How to play ${game.title}`} onClose={onClose}>
      <div class="rules" tabindex={0}>
        {settings.length > 0 && <p class="callout">At this table: {settings.join(" · ")}</p>}
        <game.Rules
          options={table?.options ?? game.defaultOptions}
          players={table && countPlayers(table)}
        />
        <h3>By keyboard</h3>
        <p>Tab reaches every control. On the board the arrow keys move and Enter chooses.</p>
      </div>
    </Dialog>
  );
}
