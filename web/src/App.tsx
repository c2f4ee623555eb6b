import { useErrorBoundary } from "preact/hooks";
import { outage } from "./client/client";
import { path } from "./client/router";
import { HistoryPage } from "./lobby/HistoryPage";
import { LeaderboardPage } from "./lobby/LeaderboardPage";
import { LobbyPage } from "./lobby/LobbyPage";
import { ReplayPage } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";
import { NoticePage } from "./ui/Notice";
import { explain, Toasts } from "./ui/toasts";

export function App() {
  return (
    <>
      <Page key={path.value} path={path.value} />
      {outage.value !== null && (
        <div class="outage" role="alert">
          {explain(outage.value)} Reconnecting…
        </div>
      )}
      <Toasts />
    </>
  );
}

/** The server answers these same paths with this page: see src/net/assets.rs. */
function Page({ path }: { path: string }) {
  const [failure] = useErrorBoundary(reportError) as [unknown, unknown];
  const [, section, id] = path.split("/");
  if (failure) {
    return (
      <NoticePage title="This page broke">Reload it. Your games are safe on the server.</NoticePage>
    );
  }
  if (section === "") return <LobbyPage />;
  if (section === "t" && id) return <TablePage id={id.toLowerCase()} />;
  if (section === "replay" && id) return <ReplayPage id={id.toLowerCase()} />;
  if (section === "history") return <HistoryPage player={id || undefined} />;
  if (section === "leaderboard") return <LeaderboardPage />;
  return <NoticePage title="There is no such page">Check the address for a slip.</NoticePage>;
}
