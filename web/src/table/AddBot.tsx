import { useEffect, useState } from "preact/hooks";
import { connection } from "../client/connection";
import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { LEVELS } from "../protocol/names";
import { isolate } from "../protocol/table";
import type { AvailableBot, GameKind, Level } from "../protocol/types";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { botLevel, levelChoices } from "./BotLevel";

/** A program that is started while the page is open shows up within this time. */
const ASK_EVERY_MS = 3000;

export type BotChoice = { level: Level } | { player: string };

/** The programs that are available for a game. Without a game it asks for none. */
export function useAvailableBots(game: GameKind | null): AvailableBot[] {
  const [bots, setBots] = useState<AvailableBot[]>([]);
  const socket = connection.value;
  useEffect(() => {
    if (!socket || !game) return;
    const ask = () =>
      void socket.request({ type: "bots", game }).then(
        (reply) => setBots((old) => (sameBots(old, reply.bots) ? old : reply.bots)),
        () => undefined,
      );
    ask();
    const timer = setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [socket, game]);
  return bots;
}

function sameBots(some: AvailableBot[], others: AvailableBot[]): boolean {
  return JSON.stringify(some) === JSON.stringify(others);
}

/** Two programs may have one name, and then the start of their ids tells them apart. */
function describe({ name, player, free }: AvailableBot, all: AvailableBot[]): string {
  const hasNamesake = all.some((other) => other.name === name && other.player !== player);
  const remarks = [
    t("addBot.program"),
    hasNamesake && player.slice(0, 4),
    free === 0 && t("addBot.busy"),
  ];
  return `${isolate(name)} (${remarks.filter(Boolean).join(", ")})`;
}

interface Props {
  programs: AvailableBot[];
  onAdd: (choice: BotChoice) => Promise<unknown>;
}

/** The button that adds a bot, with a choice of the built-in levels and of `programs`. */
export function AddBot({ programs, onAdd }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const player = programs.find((program) => program.player === chosen)?.player;
  const run = useTask();
  function choose(value: string) {
    const level = LEVELS.find((level) => level === value);
    if (level) botLevel.value = level;
    setChosen(value);
  }
  const add = () => run(() => onAdd(player ? { player } : { level: botLevel.value }));
  return (
    <div class="button-group add-bot">
      <Button class="small" icon="bot" onClick={add}>
        {t("addBot.button")}
      </Button>
      <Select<string>
        label={t("level.label")}
        hideLabel
        choices={[
          ...levelChoices(),
          ...programs.map((bot) => [bot.player, describe(bot, programs)] as const),
        ]}
        value={player ?? botLevel.value}
        onChange={choose}
      />
    </div>
  );
}
