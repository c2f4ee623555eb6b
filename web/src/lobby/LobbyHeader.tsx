import { addressOf } from "../browser/basePath";
import { path } from "../browser/router";
import { Header } from "../ui/Header";

const PAGES = [
  ["/", "Play"],
  ["/history", "History"],
  ["/leaderboard", "Leaderboard"],
] as const;

export function LobbyHeader() {
  return (
    <Header>
      <nav aria-label="Pages">
        {PAGES.map(([page, name]) => (
          <a key={page} href={addressOf(page)} aria-current={path.value === page && "page"}>
            {name}
          </a>
        ))}
      </nav>
    </Header>
  );
}
