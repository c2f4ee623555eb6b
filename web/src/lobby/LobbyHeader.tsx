import { path } from "../browser/router";
import { Header } from "../ui/Header";

const PAGES = [
  ["/", "Play"],
  ["/history", "History"],
  ["/leaderboard", "Leaderboard"],
];

export function LobbyHeader() {
  return (
    <Header>
      <nav aria-label="Pages">
        {PAGES.map(([address, name]) => (
          <a key={address} href={address} aria-current={path.value === address && "page"}>
            {name}
          </a>
        ))}
      </nav>
    </Header>
  );
}
