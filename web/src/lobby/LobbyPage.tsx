import "./lobby.css";
import { addressOf } from "../browser/basePath";
import { myTables } from "../client/myTables";
import { offeredGames } from "../games";
import { rich, t } from "../i18n";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/useTitle";
import { GameCard } from "./GameCard";
import { LobbyHeader } from "./LobbyHeader";
import { TableList } from "./TableList";
import { usePublicTables } from "./usePublicTables";
import { YourTables } from "./YourTables";

export function LobbyPage() {
  useTitle(t("lobby.title"));
  const { tables, hasMore, showMore, showRunning } = usePublicTables();
  const mine = myTables.value ?? [];
  const others = tables.filter(({ table }) => !mine.some((own) => own.table === table));
  return (
    <>
      <LobbyHeader />
      <main class="page">
        <div class="page-heading">
          <div>
            <h1>{t("lobby.heading")}</h1>
            <p>{t("lobby.intro")}</p>
          </div>
          <NameForm />
        </div>
        <YourTables />
        <div class="two-columns">
          {offeredGames().map((game) => (
            <GameCard key={game.kind} game={game} />
          ))}
        </div>
        <div class="two-columns">
          <TableList
            title={t("lobby.open")}
            tables={others.filter((table) => table.status === "waiting")}
            empty={t("lobby.noOpen")}
          />
          <TableList
            title={t("lobby.running")}
            tables={others.filter((table) => table.status === "playing")}
            empty={
              hasMore ? (
                <>
                  {t("lobby.runningLater")}
                  <Button onClick={showRunning}>{t("lobby.showRunning")}</Button>
                </>
              ) : (
                t("lobby.noRunning")
              )
            }
          />
        </div>
        {hasMore && <Button onClick={showMore}>{t("lobby.showMore")}</Button>}
        <p class="muted">
          {rich("lobby.tournaments", {
            a: (text) => <a href={addressOf("/tournaments")}>{text}</a>,
          })}
        </p>
      </main>
    </>
  );
}
