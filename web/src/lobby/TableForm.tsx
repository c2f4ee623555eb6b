import { useState } from "preact/hooks";
import { toastOnError } from "../errors/toastOnError";
import { usualSeats, type Game } from "../games/common/game";
import { t } from "../i18n";
import { USUAL_PACE_MS } from "../table/settings";
import { SettingsFields, type Settings } from "../table/SettingsFields";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { createAndOpenTable } from "./createTable";

export function TableForm({ game, onClose }: { game: Game; onClose: () => void }) {
  const [settings, setSettings] = useState<Settings>({
    seats: usualSeats(game),
    options: game.defaultOptions as Settings["options"],
    clock: null,
    pace_ms: USUAL_PACE_MS,
    private: false,
    anyone_starts: false,
    absent: "stand_in",
    undo: true,
  });
  const create = () => toastOnError(createAndOpenTable({ game: game.kind, ...settings }));
  return (
    <Dialog class="settings-dialog" title={t("form.title", { game: game.title })} onClose={onClose}>
      <SettingsFields game={game} settings={settings} onChange={setSettings} />
      <div class="dialog-actions">
        <Button class="primary large" onClick={create}>
          {t("form.create")}
        </Button>
      </div>
    </Dialog>
  );
}
