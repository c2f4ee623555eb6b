import { navigate } from "../browser/router";
import { goBackTo } from "../client/signIn";
import { earlierPlayers } from "../client/tokens";
import { useTask } from "../errors/useTask";
import { rich, t } from "../i18n";
import { Button } from "../ui/Button";

/** The way back to the players that this browser has been. */
export function EarlierPlayers({ onChosen }: { onChosen?: () => void }) {
  const run = useTask();
  if (earlierPlayers.value.length === 0) return null;
  return (
    <section class="player-section" aria-label={t("device.earlier")}>
      <p class="field-label">{t("device.alsoPlayed")}</p>
      {earlierPlayers.value.map((player) => (
        <Button
          key={player.tokens[0]}
          icon="swap"
          onClick={() =>
            run(() => {
              onChosen?.();
              navigate("/");
              return goBackTo(player);
            })
          }
        >
          <span>{rich("device.goBack", { name: <bdi>{player.name}</bdi> })}</span>
        </Button>
      ))}
    </section>
  );
}
