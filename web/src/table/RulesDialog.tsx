import type { Game } from "../games/common/game";
import { t } from "../i18n";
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
    <Dialog class="wide" title={t("rules.title", { game: game.title })} onClose={onClose}>
      <div class="rules" tabindex={0}>
        {settings.length > 0 && (
          <p class="callout">{t("rules.atThisTable", { settings: settings.join(" · ") })}</p>
        )}
        <game.Rules
          options={table?.options ?? game.defaultOptions}
          players={table && countPlayers(table)}
        />
        <h3>{t("rules.keyboard")}</h3>
        <p>{t("rules.keyboardHelp")}</p>
      </div>
    </Dialog>
  );
}
