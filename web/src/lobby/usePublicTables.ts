import { useEffect, useState } from "preact/hooks";
import { connection, onPush } from "../client/connection";
import type { Socket } from "../client/socket";
import type { Page, TableInfo } from "../protocol/types";

/** The server pushes only the first page, so the others are asked for again this often. */
const REFRESH_MS = 3000;

/** How much to list after the first page. */
interface Wanted {
  pages: number;
  /** Goes on past `pages` until a running game is listed. Those come after all waiting tables. */
  untilRunning: boolean;
}

interface PublicTables {
  tables: TableInfo[];
  /** Whether the list goes on after `tables`. */
  hasMore: boolean;
  showMore: () => void;
  showRunning: () => void;
}

/** A failure means a lost connection, which has a notice of its own, or is soon tried again. */
const ignore = () => undefined;

async function listFrom(socket: Socket, cursor: string, wanted: Wanted): Promise<Page[]> {
  const pages: Page[] = [];
  let after: Page["next"] = cursor;
  const lacksRunning = () => pages.at(-1)?.tables.at(-1)?.status !== "playing";
  while (after && (pages.length < wanted.pages || (wanted.untilRunning && lacksRunning()))) {
    const page: Page = await socket.request({ type: "list", after });
    pages.push(page);
    after = page.next;
  }
  return pages;
}

/** The first page of public tables and as many further pages as were asked for, all kept fresh. */
export function usePublicTables(): PublicTables {
  const [first, setFirst] = useState<Page>({ tables: [], next: null });
  const [further, setFurther] = useState<Page[]>([]);
  const [wanted, setWanted] = useState<Wanted | null>(null);
  const socket = connection.value;
  const cursor = first.next;

  useEffect(() => {
    if (!socket) return;
    const stopListening = onPush((push) => push.type === "lobby" && setFirst(push));
    socket.request({ type: "lobby", subscribe: true }).catch(ignore);
    return () => {
      stopListening();
      socket.request({ type: "lobby", subscribe: false }).catch(ignore);
    };
  }, [socket]);

  useEffect(() => {
    if (!cursor) setFurther([]);
    if (!socket || !cursor || !wanted) return;
    let stopped = false;
    const refresh = async () => {
      const pages = await listFrom(socket, cursor, wanted).catch(ignore);
      if (stopped) return;
      if (pages) setFurther(pages);
      timer = setTimeout(() => void refresh(), REFRESH_MS);
    };
    let timer = setTimeout(() => void refresh());
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [socket, cursor, wanted]);

  const listed = [first, ...further].flatMap((page) => page.tables);
  return {
    tables: listed.filter((one, at) => listed.findIndex(({ table }) => table === one.table) === at),
    hasMore: !!(further.at(-1) ?? first).next,
    showMore: () => setWanted({ untilRunning: false, ...wanted, pages: further.length + 1 }),
    showRunning: () => setWanted({ pages: further.length + 1, untilRunning: true }),
  };
}
