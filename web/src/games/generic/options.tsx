// A game's part of the table form, from the JSON Schema of its options.
import { useId } from "preact/hooks";
import { t } from "../../i18n";
import { Select, Switch } from "../../ui/fields";
import { range } from "../../util/range";
import { capitalize } from "../../util/text";
import type { OptionsProps } from "../common/game";
import { isSameJson, type Generic, type Options } from "./model";

/** A wider range is typed. */
const MAX_NUMBERS_LISTED = 50;

interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  minimum?: number;
  maximum?: number;
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
}

export interface Field {
  name: string;
  label: string;
  schema: Schema;
}

function inWords(name: string): string {
  return capitalize(name.replaceAll("_", " "));
}

export function fieldsOf(options: unknown): Field[] {
  const properties = Object.entries((options as Schema).properties ?? {});
  return properties.map(([name, schema]) => ({
    name,
    label: schema.title ?? inWords(name),
    schema,
  }));
}

/** All values of a field, or none if they are too many or cannot be listed. */
export function choicesOf(schema: Schema): unknown[] {
  const { type, minimum, maximum } = schema;
  if (schema.const !== undefined) return [schema.const];
  if (schema.enum) return schema.enum;
  if (type === "null") return [null];
  const parts = (schema.oneOf ?? schema.anyOf)?.map(choicesOf);
  if (parts) return parts.every((part) => part.length > 0) ? parts.flat() : [];
  if (type !== "integer" || minimum === undefined || maximum === undefined) return [];
  const count = maximum - minimum + 1;
  return count <= MAX_NUMBERS_LISTED ? range(count).map((step) => minimum + step) : [];
}

function describeValue(value: unknown): string {
  if (value === null || value === undefined || value === false) return t("generic.off");
  return typeof value === "string" ? inWords(value) : JSON.stringify(value);
}

export function describeOptions(fields: Field[], options: Options, defaults: Options): string[] {
  const changed = fields.filter(({ name }) => !isSameJson(options[name], defaults[name]));
  return changed.map(({ name, label }) =>
    options[name] === true ? label : `${label}: ${describeValue(options[name])}`,
  );
}

interface InputProps {
  field: Field;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** Text that is no JSON is passed on as it is, and the server says what is wrong with it. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function TypedInput({ field: { label, schema }, value, onChange }: InputProps) {
  const id = useId();
  const types = [schema.type].flat();
  const read = (text: string) => {
    if (text === "" && types.includes("null")) return null;
    return types.includes("string") ? text : parse(text);
  };
  const isText = typeof value === "string";
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <input
        id={id}
        inputMode={types.includes("integer") && schema.minimum === 0 ? "numeric" : undefined}
        defaultValue={isText ? value : JSON.stringify(value ?? undefined)}
        onInput={(event) => onChange(read(event.currentTarget.value))}
      />
    </div>
  );
}

function Input(props: InputProps) {
  const { field, value, onChange } = props;
  const { label, schema } = field;
  if (schema.type === "boolean") {
    return <Switch label={label} hint={schema.description} value={!!value} onChange={onChange} />;
  }
  const choices = choicesOf(schema).map((choice) => [choice, describeValue(choice)] as const);
  return (
    <div class="field">
      {choices.length > 0 ? (
        <Select label={label} choices={choices} value={value ?? null} onChange={onChange} />
      ) : (
        <TypedInput {...props} />
      )}
      {schema.description && <small class="muted">{schema.description}</small>}
    </div>
  );
}

export function OptionsForm(props: OptionsProps<Generic> & { fields: Field[] }) {
  const { fields, options, onChange } = props;
  return (
    <>
      {fields.map((field) => (
        <Input
          key={field.name}
          field={field}
          value={options[field.name]}
          onChange={(value) => onChange({ ...options, [field.name]: value })}
        />
      ))}
    </>
  );
}
