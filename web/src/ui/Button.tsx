import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { notify } from "./toasts";
import { classes } from "./words";

interface Props {
  onClick: () => void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button whose content does not say it. */
  label?: string;
  /** Disables the button, and says why on hover, on focus and on a tap. */
  whyNot?: string | false | null;
  pressed?: boolean;
  /** Takes the keyboard's focus when the control that had it goes away. */
  next?: boolean;
  class?: string;
}

export function Button({ onClick, children, icon, label, whyNot, pressed, next, ...rest }: Props) {
  const reasonId = useId();
  return (
    <button
      type="button"
      class={classes("button", children === undefined && "icon-only", rest.class)}
      aria-label={label}
      title={whyNot ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={whyNot ? true : undefined}
      aria-describedby={whyNot ? reasonId : undefined}
      data-next={next && !whyNot ? "" : undefined}
      onClick={() => (whyNot ? notify(whyNot) : onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
      {whyNot && (
        <span id={reasonId} class="reason" aria-hidden="true">
          {whyNot}
        </span>
      )}
    </button>
  );
}
