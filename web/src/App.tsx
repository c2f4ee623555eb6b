import { useErrorBoundary } from "preact/hooks";
import { path } from "./browser/router";
import { connectionError } from "./client/connection";
import { describeError } from "./errors/describe";
import { HistoryPage } from "./lobby/HistoryPage";
import { LeaderboardPage } from "./lobby/LeaderboardPage";
import { LobbyPage } from "./lobby/LobbyPage";
import { ReplayPage } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";
import { NoticePage } from "./ui/Notice";
import { Toasts } from "./ui/toasts";

export function App() {
  return (
    <>
      <Page key={path.value} path={path.value} />
      {connectionError.value !== null && (
        <div class="connection-error" role="alert">
          {describeError(connectionError.value)} Reconnecting…
        </div>
      )}
      <Toasts />
    </>
  );
}

/** The server must serve the app at each of these paths: see src/net/assets.rs. */
function Page({ path }: { path: string }) {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  const [, section, id] = path.split("/");
  if (error) {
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
