import { useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { me } from "../client/connection";
import { useReply } from "../client/useReply";
import { describeError } from "../errors/describe";
import { formatDate, t } from "../i18n";
import { isolate, occupants } from "../protocol/table";
import type { PastGame, TableInfo } from "../protocol/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Spinner } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { LobbyHeader } from "./LobbyHeader";
import { summarize } from "./pastGame";
import { TableRow } from "./TableList";

const DATE_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

/** The pages before the one that is being asked for. */
interface Earlier {
  games: PastGame[];
  running: TableInfo[];
  after?: string;
}

export function HistoryPage({ player }: { player?: string }) {
  const [earlier, setEarlier] = useState<Earlier>({ games: [], running: [] });
  const { reply, error } = useReply({ type: "history", player, after: earlier.after });
  const games = [...earlier.games, ...(reply?.games ?? [])];
  const running = [...earlier.running, ...(reply?.running ?? [])];
  const isEmpty = games.length + running.length === 0;
  const after = reply?.next;

  const owner = player ?? me.value?.player;
  const seats = games.flatMap(({ table }) => [
    ...occupants(table),
    ...(table.former_players ?? []),
  ]);
  const name = seats.find((seat) => seat.player === player)?.name;
  const title =
    owner === me.value?.player
      ? t("history.own")
      : name
        ? t("history.of", { name: isolate(name) })
        : t("history.ofUnknown");
  useTitle(title);

  return (
    <>
      <LobbyHeader />
      <main class="page narrow">
        <h1>{title}</h1>
        {!isEmpty && (
          <ul class="panel rows">
            {running.map((table) => (
              <GameRow key={table.table} table={table} player={owner} />
            ))}
            {games.map(({ table, finished_at }) => (
              <GameRow key={table.table} table={table} player={owner} finishedAt={finished_at} />
            ))}
          </ul>
        )}
        {reply && isEmpty && <p class="empty">{t("history.empty")}</p>}
        {!reply &&
          (error ? (
            <p class="empty">{describeError(error)}</p>
          ) : (
            <Spinner label={t("common.loading")} />
          ))}
        {after && (
          <Button onClick={() => setEarlier({ games, running, after })}>
            {t("history.older")}
          </Button>
        )}
      </main>
    </>
  );
}

interface RowProps {
  table: TableInfo;
  player: string | undefined;
  /** Absent while the game goes on. */
  finishedAt?: number;
}

function GameRow({ table, player, finishedAt }: RowProps) {
  const { outcome, won, details } = summarize(table, player);
  const tag = <span class={classes("tag", won && "gold")}>{outcome}</span>;
  const finished = finishedAt !== undefined;
  return (
    <TableRow
      table={table}
      notes={[...details, finished && formatDate(finishedAt, DATE_FORMAT)]}
      tag={tag}
    >
      <a
        class="button"
        href={addressOf(finished ? `/replay/${table.table}` : `/t/${table.table}?watch`)}
      >
        {finished ? t("replay.name") : t("lobby.watch")}
      </a>
    </TableRow>
  );
}
