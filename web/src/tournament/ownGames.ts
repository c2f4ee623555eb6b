// The server seats an entrant at each game, whichever page they are on.
import { navigate, tableInAddress } from "../browser/router";
import { me, onPush } from "../client/connection";
import { myTables } from "../client/myTables";
import { t } from "../i18n";
import { isSlow, occupants } from "../protocol/table";
import { showToast } from "../ui/toasts";

/** Opens each game once, so that the player can go away from it again. */
export function goToOwnGames(): void {
  const known = new Set<string>();
  /** Whether the table that is shown has ended, which its push says before `mine` does. */
  let endedTable: string | null = null;
  onPush((push) => {
    if (push.type !== "table") return;
    const shown = tableInAddress.peek();
    if (push.table === shown && push.result) endedTable = shown;
    const isOwn = occupants(push).some(
      (seat) => seat.player === me.peek()?.player && !seat.resigned,
    );
    if (!push.tournament || push.result || !isOwn || known.has(push.table)) return;
    known.add(push.table);
    if (push.table === shown) return;
    const current = myTables.peek()?.find(({ table }) => table === shown && table !== endedTable);
    const isAtStake = current && (current.rated || current.tournament) && !isSlow(current);
    if (isAtStake && current.status === "playing") {
      showToast(t("tournament.gameBegun"));
    } else {
      navigate(`/t/${push.table}`);
    }
  });
}
