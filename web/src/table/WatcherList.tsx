import type { ComponentChildren } from "preact";
import { me } from "../client/connection";
import { t } from "../i18n";
import type { TableInfo, Watcher } from "../protocol/types";

/** The server names no more than these. */
const WATCHERS_NAMED = 20;

/** `spectators` also counts the players' own second windows, so it serves only beyond the names. */
export function countWatchers({ watchers, spectators }: TableInfo): number {
  return watchers && watchers.length < WATCHERS_NAMED ? watchers.length : spectators;
}

interface Props {
  table: TableInfo;
  buttons?: (watcher: Watcher) => ComponentChildren;
}

export function WatcherList({ table, buttons }: Props) {
  const watchers = table.watchers ?? [];
  const unnamed = countWatchers(table) - watchers.length;
  if (watchers.length === 0) return <p class="muted">{t("watchers.none")}</p>;
  return (
    <ul>
      {watchers.map((watcher) => (
        <li key={watcher.player}>
          <span class="person">
            <bdi>{watcher.name}</bdi>{" "}
            {watcher.player === me.value?.player && <span class="tag">{t("tag.you")}</span>}
          </span>
          {buttons?.(watcher)}
        </li>
      ))}
      {unnamed > 0 && <li class="muted">{t("watchers.more", { count: unnamed })}</li>}
    </ul>
  );
}
