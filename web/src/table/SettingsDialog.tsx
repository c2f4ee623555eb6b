import { useState } from "preact/hooks";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { gameOf } from "../games";
import { t } from "../i18n";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SettingsFields, type Settings } from "./SettingsFields";

function settingsOf(table: TableInfo): Settings {
  const { seats, options, clock = null, pace_ms, anyone_starts, absent, undo } = table;
  const rest = { options, clock, pace_ms, anyone_starts, absent, undo };
  return { seats: seats.length, private: table.private, ...rest };
}

/** The owner changes a waiting table. It stays open if the server refuses, so nothing is lost. */
export function SettingsDialog({ table, onClose }: { table: TableInfo; onClose: () => void }) {
  const [settings, setSettings] = useState(() => settingsOf(table));
  const run = useTask();
  async function save() {
    await request({ type: "configure", table: table.table, ...settings });
    onClose();
  }
  return (
    <Dialog class="settings-dialog" title={t("settings.title")} onClose={onClose}>
      <SettingsFields game={gameOf(table.game)} settings={settings} onChange={setSettings} />
      <div class="dialog-actions">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button class="primary" onClick={() => run(save)}>
          {t("settings.save")}
        </Button>
      </div>
    </Dialog>
  );
}
