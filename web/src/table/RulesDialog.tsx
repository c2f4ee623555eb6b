import type { Game } from "../games/common/game";
import { Dialog } from "../ui/Dialog";

interface Props {
  game: Game;
  options: unknown;
  onClose: () => void;
}

export function RulesDialog({ game, options, onClose }: Props) {
  return (
    <Dialog class="wide" title={`How to play ${game.title}`} onClose={onClose}>
      <div class="rules" tabindex={0}>
        <game.Rules options={options} />
        <h3>By keyboard</h3>
        <p>Tab reaches every control. On the board the arrow keys move and Enter chooses.</p>
      </div>
    </Dialog>
  );
}
