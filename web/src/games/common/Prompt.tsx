import "./play.css";
import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { SeatIcon } from "../../ui/SeatIcon";
import type { Scene } from "./game";
import { describeTimeLeft } from "./timeLeft";
import { useNow } from "./useNow";

const URGENT_SECONDS = 15;

/** What the table adds to a game's prompt, or shows in its place. */
export const PromptContext = createContext<{
  deadline?: number | null;
  replacement?: ComponentChildren;
  extraButton?: ComponentChildren;
  /** Shown in place of the game's text. */
  hint?: string;
}>({});

interface Props {
  scene: Scene;
  /** What the viewer should do, or else what is being waited for. */
  text: string;
  /** Buttons that belong to this step. */
  children?: ComponentChildren;
}

export function Prompt({ scene, text, children }: Props) {
  const { deadline, replacement, extraButton, hint } = useContext(PromptContext);
  if (replacement) return <div class="prompt">{replacement}</div>;
  const mine = scene.legal.length > 0;
  const seats = mine && scene.seat !== null ? [scene.seat] : scene.due;
  return (
    <div class={classes("prompt", mine && "mine")}>
      {seats.map((seat) => (
        <SeatIcon key={seat} seat={seat} />
      ))}
      <p role="status">{hint ?? text}</p>
      {children}
      {typeof deadline === "number" && <Clock deadline={deadline} />}
      {extraButton}
    </div>
  );
}

export function Clock({ deadline }: { deadline: number }) {
  return <TimeLeft ms={deadline - useNow(250)} />;
}

export function TimeLeft({ ms, stopped }: { ms: number; stopped?: boolean }) {
  const left = Math.max(0, Math.ceil(ms / 1000));
  return (
    <span
      class={classes("clock", left <= URGENT_SECONDS && !stopped && "urgent")}
      role="timer"
      aria-label={t("clock.timeLeft")}
    >
      <Icon name="clock" />
      {describeTimeLeft(left)}
    </span>
  );
}
