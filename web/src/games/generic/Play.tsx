import { t } from "../../i18n";
import { nameAt } from "../../protocol/table";
import type { TableInfo } from "../../protocol/types";
import { classes } from "../../ui/classes";
import { Spinner } from "../../ui/Notice";
import type { PlayProps, Scene } from "../common/game";
import { Prompt } from "../common/Prompt";
import { sharedName } from "../common/sharedName";
import { ActionButtons } from "./ActionButtons";
import { withNames, type Generic } from "./model";
import { OwnBoard, useBoardModule } from "./OwnBoard";

function promptText(scene: Scene<Generic>): string {
  if (scene.legal.length === 0) {
    return t("turn.waitingFor", { names: scene.due.map((seat) => nameAt(scene.table, seat)) });
  }
  const name = sharedName(scene);
  return name === null ? t("turn.yours") : t("turn.of", { name });
}

/** The letters are as large as the board's size allows. */
function TextBoard(props: { text: string; table: TableInfo; class: string }) {
  const text = withNames(props.text, props.table);
  const lines = text.split("\n");
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return (
    <pre
      class={classes("text-board", props.class)}
      style={{ "--columns": String(columns), "--rows": String(lines.length) }}
      role="group"
      aria-label={t("generic.board")}
      tabindex={0}
    >
      {text}
    </pre>
  );
}

export function Play(props: PlayProps<Generic> & { files: string[]; hasSecrets: boolean }) {
  const { scene, act, files, hasSecrets } = props;
  const { table, view } = scene;
  const [board, onError] = useBoardModule(table.game, files);
  const module = typeof board === "object" ? board : null;
  return (
    <>
      <Prompt scene={scene} text={promptText(scene)} />
      <div class="board-area generic-board">
        {board === "loading" && <Spinner label={t("common.loading")} />}
        {board === "failed" && <p role="alert">{t("generic.boardFailed")}</p>}
        {module && <OwnBoard module={module} scene={scene} act={act} onError={onError} />}
        {(board === "none" || board === "failed") && (
          <TextBoard class="uncovered" text={view.secret_board ?? view.board} table={table} />
        )}
        {scene.shared && hasSecrets && (
          <TextBoard class="covered" text={view.board} table={table} />
        )}
      </div>
      {scene.seat !== null && board !== "loading" && !module?.hasControls && (
        <ActionButtons scene={scene} act={act} />
      )}
    </>
  );
}
