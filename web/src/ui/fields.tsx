import { useId } from "preact/hooks";
import { classes } from "./classes";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly (readonly [value: T, text: string])[];
  hideLabel?: boolean;
}

/** A row of radio buttons that looks like one control. */
export function SegmentedControl<T>({
  label,
  value,
  onChange,
  choices,
  hideLabel,
}: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={classes("field-label", hideLabel && "visually-hidden")}>
        {label}
      </span>
      <div class="segmented">
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={id}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<T>({ label, value, onChange, choices, hideLabel }: ChoiceProps<T>) {
  const id = useId();
  const choose = (index: number) => {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  };
  return (
    <div class="field">
      <label for={id} class={classes("field-label", hideLabel && "visually-hidden")}>
        {label}
      </label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={text} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean> & { hint?: string }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
