import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App } from "./App";
import { ignoreRepeatedPresses } from "./browser/repeatedPresses";
import { onLinkClick } from "./browser/router";
import { connect } from "./client/connection";
import { followMyTables } from "./client/myTables";
import { randomName } from "./client/randomName";
import { playerName } from "./client/tokens";
import { followOfferedGames } from "./games";
import { t } from "./i18n";
import { followLanguage } from "./i18n/choice";
import { onDownloadClick } from "./player/downloads";
import { followEndedGames } from "./player/endedGames";
import { notifyOfEnding, notifyOfTurns } from "./player/notifications";
import { showTurnsInTab } from "./player/tabSignals";
import { goToOwnGames } from "./tournament/ownGames";
import { showToast } from "./ui/toasts";

ignoreRepeatedPresses();
document.addEventListener("click", onLinkClick);
document.addEventListener("click", onDownloadClick);
// A top-level await would make the bundler split the first load.
void followLanguage(() => showToast(t("language.failed"), "error")).then(() => {
  playerName.value ||= randomName();
  connect();
  followOfferedGames(() => showToast(t("generic.loadFailed"), "error"));
  followMyTables();
  goToOwnGames();
  showTurnsInTab();
  notifyOfTurns();
  followEndedGames(notifyOfEnding);
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
