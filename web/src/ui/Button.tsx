import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { showToast } from "./toasts";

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
  /** May be pressed several times in a row. Otherwise a double click counts once. */
  repeatable?: boolean;
  class?: string;
}

export function Button({ onClick, children, icon, label, whyNot, pressed, next, ...rest }: Props) {
  const tooltipId = useId();
  return (
    <button
      type="button"
      class={classes("button", children === undefined && "icon-only", rest.class)}
      aria-label={label}
      title={whyNot ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={whyNot ? true : undefined}
      aria-describedby={whyNot ? tooltipId : undefined}
      data-next={next && !whyNot ? "" : undefined}
      data-repeatable={rest.repeatable ? "" : undefined}
      onClick={() => (whyNot ? showToast(whyNot) : onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
      {whyNot && (
        <span id={tooltipId} class="tooltip" aria-hidden="true">
          {whyNot}
        </span>
      )}
    </button>
  );
}
