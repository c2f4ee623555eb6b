import { useId } from "preact/hooks";
import { describeError } from "../errors/describe";

interface Props {
  label: string;
  verb: string;
  value: string;
  busy: boolean;
  error: Error | null;
  onInput: (text: string) => void;
  onSubmit: () => void;
}

/** One field for a code, with its button and what went wrong. */
export function CodeForm({ label, verb, value, busy, error, onInput, onSubmit }: Props) {
  const id = useId();
  return (
    <form
      class="field code-form"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <label for={id} class="field-label">
        {label}
      </label>
      <div>
        <input
          id={id}
          value={value}
          maxLength={1000}
          autocomplete="off"
          autocapitalize="none"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={error !== null}
          aria-describedby={`${id}-error`}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <button class="button primary">{verb}</button>
      </div>
      {error && (
        <p id={`${id}-error`} class="form-error" role="alert">
          {describeError(error)}
        </p>
      )}
    </form>
  );
}
