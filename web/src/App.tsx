import { useErrorBoundary } from "preact/hooks";
import { LINK_PAGE, path } from "./browser/router";
import { connectionError, connectionIsSlow } from "./client/connection";
import { dismissUnknownPlayer, noPlayer, playerIsUnknown } from "./client/identity";
import { describeError } from "./errors/describe";
import { t } from "./i18n";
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
import { LanguageSwitch } from "./ui/LanguageSwitch";
import { NoticePage } from "./ui/Notice";
import { Popover } from "./ui/Popover";
import { Toasts } from "./ui/toasts";

export function App() {
  return (
    <>
      <HeaderTools.Provider value={<DeviceButton />}>
        <Page key={path.value} path={path.value} />
      </HeaderTools.Provider>
      <footer class="footer">
        <LanguageSwitch place="footer" />
      </footer>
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
        {t("connection.reconnecting", { error: describeError(connectionError.value) })}
      </Popover>
    );
  }
  if (!connectionIsSlow.value) return null;
  return (
    <Popover class="connection-slow" role="status">
      {t("connection.slow")}
    </Popover>
  );
}

function UnknownPlayerNotice() {
  return (
    <aside class="callout unknown-player" aria-label={t("player.new")}>
      <p role="status">{t("player.unknown")}</p>
      <Button class="small" onClick={dismissUnknownPlayer}>
        {t("common.ok")}
      </Button>
    </aside>
  );
}

/** The server must serve the app at each of these paths: see src/net/http/assets.rs. */
function Page({ path }: { path: string }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown)) as [unknown, unknown];
  const [, section, id] = path.split("/");
  if (error) {
    return <NoticePage title={t("page.broken")}>{t("page.brokenHelp")}</NoticePage>;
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
  return <NoticePage title={t("page.missing")}>{t("page.missingHelp")}</NoticePage>;
}
