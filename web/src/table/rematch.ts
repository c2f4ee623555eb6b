import { navigate } from "../browser/router";
import { me, request } from "../client/connection";
import { occupants } from "../protocol/table";
import type { TableInfo } from "../protocol/types";

/** Seats those who shared this screen again, and starts at once if no other person played. */
export async function rematch(old: TableInfo): Promise<void> {
  const { table } = await request({ type: "rematch", table: old.table });
  if (!table) throw new Error("the server made no table");
  const people = occupants(old).filter(({ bot }) => !bot);
  const mine = people.filter(({ player }) => player === me.value?.player);
  try {
    if (!old.rematch && (mine.length > 1 || mine.length === people.length)) {
      for (const { seat, name } of mine) await request({ type: "join", table, seat, name });
      if (mine.length === people.length) await request({ type: "start", table });
    }
  } finally {
    navigate(`/t/${table}`);
  }
}
