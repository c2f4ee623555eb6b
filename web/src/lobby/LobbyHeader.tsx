import { addressOf } from "../browser/basePath";
import { path } from "../browser/router";
import { t } from "../i18n";
import { Header } from "../ui/Header";

const PAGES = [
  ["/", "nav.play"],
  ["/history", "nav.history"],
  ["/leaderboard", "leaderboard.title"],
] as const;

export function LobbyHeader() {
  return (
    <Header>
      <nav aria-label={t("nav.label")}>
        {PAGES.map(([page, name]) => (
          <a key={page} href={addressOf(page)} aria-current={path.value === page && "page"}>
            {t(name)}
          </a>
        ))}
      </nav>
    </Header>
  );
}
