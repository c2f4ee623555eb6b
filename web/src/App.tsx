import { useErrorBoundary } from "preact/hooks";
import { LINK_PAGE, path } from "./browser/router";
import { connectionError, connectionIsSlow } from "./client/connection";
import { dismissUnknownPlayer, noPlayer, playerIsUnknown } from "./client/identity";
import { describeError } from "./errors/describe";
import { HistoryPage } from "./lobby/HistoryPage";
import { LeaderboardPage } from "./lobby/LeaderboardPage";
import { LobbyPage } from "./lobby/LobbyPage";
import { DeviceButton, DeviceDialog } from "./player/DeviceDialog";
import { LinkPage } from "./player/LinkPage";
import { MembersOnlyPage } from "./player/MembersOnlyPage";
import { SignedOutPage } from "./player/SignedOutPage";
import { ReplayPage } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";
import { TournamentPages } from "./tournament/TournamentPages";
import { Button } from "./ui/Button";
import { HeaderTools } from "./ui/Header";
import { NoticePage } from "./ui/Notice";
import { Popover } from "./ui/Popover";
import { Toasts } from "./ui/toasts";

export function App() {
  return (
    <>
      <HeaderTools.Provider value={<DeviceButton />}>
        <Page key={path.value} path={path.value} />
      </HeaderTools.Provider>
      <DeviceDialog />
      <ConnectionNotice />
      {playerIsUnknown.value && <UnknownPlayerNotice />}
      <Toasts />
    </>
  );
}

function ConnectionNotice() {
  if (connectionError.value !== null) {
    return (
      <Popover class="connection-error" role="alert">
        {describeError(connectionError.value)} Reconnecting…
      </Popover>
    );
  }
  if (!connectionIsSlow.value) return null;
  return (
    <Popover class="connection-slow" role="status">
      The server is not answering. What you did last may not have arrived.
    </Popover>
  );
}

function UnknownPlayerNotice() {
  return (
    <aside class="callout unknown-player" aria-label="New player">
      <p role="status">
        This server does not know your earlier player, so you play as a new one. Nothing is deleted:
        you get that player and its games back as soon as the server knows it again.
      </p>
      <Button class="small" onClick={dismissUnknownPlayer}>
        OK
      </Button>
    </aside>
  );
}

/** The server must serve the app at each of these paths: see src/net/http/assets.rs. */
function Page({ path }: { path: string }) {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  const [, section, id] = path.split("/");
  if (error) {
    return (
      <NoticePage title="This page broke">Reload it. Your games are safe on the server.</NoticePage>
    );
  }
  if (path === LINK_PAGE) return <LinkPage />;
  if (noPlayer.value === "join_code_needed") return <MembersOnlyPage />;
  if (noPlayer.value === "signed_out" || noPlayer.value === "unknown_token") {
    return <SignedOutPage certain={noPlayer.value === "signed_out"} />;
  }
  if (path === "/") return <LobbyPage />;
  if (section === "t" && id) return <TablePage id={id.toLowerCase()} />;
  if (section === "replay" && id) return <ReplayPage id={id.toLowerCase()} />;
  if (section === "history") return <HistoryPage player={id || undefined} />;
  if (path === "/tournaments") return <TournamentPages />;
  if (section === "tournament" && id) return <TournamentPages id={id.toLowerCase()} />;
  if (path === "/leaderboard") return <LeaderboardPage />;
  return (
    <NoticePage title="There is no such page">Check the address for a typing mistake.</NoticePage>
  );
}
