import "./play.css";
import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { SeatIcon } from "../../ui/SeatIcon";
import type { Scene } from "./game";
import { useNow } from "./useNow";

const URGENT_SECONDS = 15;

/** What the table adds to a game's prompt, or shows in its place. */
export const PromptContext = createContext<{
  deadline?: number | null;
  replacement?: ComponentChildren;
  extraButton?: ComponentChildren;
}>({});

interface Props {
  scene: Scene;
  /** What the viewer should do, or else what is being waited for. */
  text: string;
  /** Buttons that belong to this step. */
  children?: ComponentChildren;
}

export function Prompt({ scene, text, children }: Props) {
  const { deadline, replacement, extraButton } = useContext(PromptContext);
  if (replacement) return <div class="prompt">{replacement}</div>;
  const mine = scene.legal.length > 0;
  const seats = mine && scene.seat !== null ? [scene.seat] : scene.due;
  return (
    <div class={classes("prompt", mine && "mine")}>
      {seats.map((seat) => (
        <SeatIcon key={seat} seat={seat} />
      ))}
      <p role="status">{text}</p>
      {children}
      {typeof deadline === "number" && <Clock deadline={deadline} />}
      {extraButton}
    </div>
  );
}

export function Clock({ deadline }: { deadline: number }) {
  const now = useNow(250);
  const left = Math.max(0, Math.ceil((deadline - now) / 1000));
  const twoDigits = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(left / 60);
  const hoursAndMinutes =
    minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return (
    <span
      class={classes("clock", left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label="Time left"
    >
      <Icon name="clock" />
      {hoursAndMinutes}:{twoDigits(left)}
    </span>
  );
}
