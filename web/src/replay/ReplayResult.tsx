import type { ComponentChildren } from "preact";
import { describeWinners } from "../games/common/winners";
import { t } from "../i18n";
import type { Outcome, TableInfo } from "../protocol/types";
import { describeEnding } from "../table/result";
import { Icon } from "../ui/Icon";

interface Props {
  table: TableInfo;
  result: Outcome | null;
  /** A remark on this move. */
  children?: ComponentChildren;
}

/** The element is there at every move, so that a screen reader announces the result. */
export function ReplayResult({ table, result, children }: Props) {
  return (
    <div class="replay-result" role="status">
      {result && (
        <p>
          <Icon name={result.winners.length > 0 ? "trophy" : "flag"} />{" "}
          <strong>{t("common.sentence", { text: describeWinners(table, result, []) })}</strong>{" "}
          {describeEnding(table, result)}
        </p>
      )}
      {children}
    </div>
  );
}
