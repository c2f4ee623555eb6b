import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { publicAddress } from "../client/publicAddress";
import { t } from "../i18n";
import type { TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { copy } from "../ui/copy";
import { Icon } from "../ui/Icon";

const STEP_MS = 700;

interface Props {
  table: TableInfo;
  at: number;
  last: number;
  seek: (to: number) => void;
}

export function ReplayControls({ table: { table, game }, at, last, seek }: Props) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (at === last) setPlaying(false);
    if (!playing) return;
    const timer = setTimeout(() => seek(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, at, last, seek]);

  function togglePlaying() {
    if (at === last) seek(0);
    setPlaying(!playing);
  }

  const share = () => void copy(publicAddress(`/replay/${table}?at=${at}`));
  return (
    <div class="replay-controls">
      <div>
        <Button class="quiet" icon="first" label={t("replay.first")} onClick={() => seek(0)} />
        <Button
          class="quiet"
          icon="back"
          label={t("replay.previous")}
          repeatable
          onClick={() => seek(at - 1)}
        />
        <Button
          class="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? t("pause.pause") : t("replay.play")}
          onClick={togglePlaying}
        />
        <Button
          class="quiet"
          icon="forward"
          label={t("replay.next")}
          repeatable
          onClick={() => seek(at + 1)}
        />
        <Button class="quiet" icon="last" label={t("replay.last")} onClick={() => seek(last)} />
      </div>
      <div class="move-slider">
        <input
          type="range"
          aria-label={t("replay.move")}
          max={last}
          value={at}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span>
          {at} / {last}
        </span>
      </div>
      <div>
        <Button class="quiet" icon="copy" label={t("replay.share")} onClick={share} />
        <a
          class="button quiet icon-only"
          href={addressOf(`/api/games/${table}`)}
          download={`${game}-${table}.json`}
          aria-label={t("replay.download")}
          title={t("replay.download")}
        >
          <Icon name="download" />
        </a>
      </div>
    </div>
  );
}
