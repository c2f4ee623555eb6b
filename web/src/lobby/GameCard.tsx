import { useState } from "preact/hooks";
import { toastOnError } from "../errors/toastOnError";
import { usualSeats, type Game } from "../games/common/game";
import { t } from "../i18n";
import { BotLevelSelect } from "../table/BotLevel";
import { RulesDialog } from "../table/RulesDialog";
import { Button } from "../ui/Button";
import { playBots } from "./createTable";
import { QuickMatch } from "./QuickMatch";
import { TableForm } from "./TableForm";

export function GameCard({ game }: { game: Game }) {
  const [dialog, setDialog] = useState<"quick" | "form" | "rules" | null>(null);
  const close = () => setDialog(null);
  const [fewest, most] = [Math.min(...game.seatCounts), Math.max(...game.seatCounts)];

  return (
    <section class="panel game-card" aria-label={game.title}>
      <div class="cover">
        <game.Cover />
      </div>
      <div class="game-card-body">
        <div class="game-card-title">
          <h2>{game.title}</h2>
          <span class="tag">
            {fewest === most
              ? t("lobby.players", { count: most })
              : t("lobby.playerRange", { fewest, most })}
          </span>
          <Button class="quiet small" icon="book" onClick={() => setDialog("rules")}>
            {t("rules.button")}
          </Button>
        </div>
        <p>{game.tagline}</p>
        <div class="play-now">
          <Button
            class="primary large"
            icon="play"
            onClick={() => toastOnError(playBots(game.kind, usualSeats(game)))}
          >
            {t("lobby.playBots", { bots: usualSeats(game) - 1 })}
          </Button>
          <BotLevelSelect />
        </div>
        <div class="game-card-actions">
          <Button icon="bolt" onClick={() => setDialog("quick")}>
            {t("quick.button")}
          </Button>
          <Button icon="people" onClick={() => setDialog("form")}>
            {t("lobby.setUp")}
          </Button>
        </div>
      </div>
      {dialog === "quick" && <QuickMatch game={game} onClose={close} />}
      {dialog === "form" && <TableForm game={game} onClose={close} />}
      {dialog === "rules" && <RulesDialog game={game} onClose={close} />}
    </section>
  );
}
