// Shows waiting turns in the tab's title and icon.
import { effect } from "@preact/signals";
import { addressOf } from "../browser/basePath";
import { tableInAddress } from "../browser/router";
import { myTables, needsMe } from "../client/myTables";
import { t } from "../i18n";
import { pageTitle } from "../ui/useTitle";

/** A table's page words its own turn, so there the number counts only the other tables. */
export function tabTitle(
  page: string | null,
  waiting: string[],
  shownTable: string | null,
): string {
  const count = waiting.filter((table) => table !== shownTable).length;
  const parts = [count > 0 && shownTable === null && t("turn.yours"), page, "Parlor"];
  return (count > 0 ? `(${count}) ` : "") + parts.filter(Boolean).join(" · ");
}

export function showTurnsInTab(): void {
  const icon = document.querySelector("link[rel=icon]");
  effect(() => {
    const waiting = (myTables.value ?? []).filter(needsMe).map(({ table }) => table);
    document.title = tabTitle(pageTitle.value, waiting, tableInAddress.value);
    const href = addressOf(waiting.length > 0 ? "/icon-turn.svg" : "/icon.svg");
    if (icon?.getAttribute("href") !== href) icon?.setAttribute("href", href);
  });
}
