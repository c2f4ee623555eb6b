// Resource cards, large and small.
import { Button } from "../../ui/Button";
import { capitalize, classes } from "../../ui/words";
import { ResourceIcon } from "./art";
import { count, describeHand, RESOURCES, spread, total, type Hand, type Resource } from "./model";

const MOST_CHIPS_SPREAD = 5;

/** A small card. Without a resource it lies face down. */
export function Chip({ resource }: { resource?: Resource | null }) {
  return (
    <span class={classes("chip", resource ?? "face-down")}>
      {resource && <ResourceIcon resource={resource} />}
    </span>
  );
}

/** A hand within a line of text. */
export function Chips({ hand }: { hand: Hand }) {
  const words = describeHand(hand);
  if (total(hand) === 0) return <>{words}</>;
  return (
    <span class="chips" role="img" aria-label={words} title={words}>
      {total(hand) <= MOST_CHIPS_SPREAD
        ? spread(hand).map((resource, index) => <Chip key={index} resource={resource} />)
        : RESOURCES.filter((resource) => count(hand, resource) > 0).map((resource) => (
            <span key={resource} class="pile">
              {count(hand, resource)}
              <Chip resource={resource} />
            </span>
          ))}
    </span>
  );
}

export function CardFace({ resource, amount }: { resource: Resource; amount?: number }) {
  return (
    <span class={classes("card", resource, amount === 0 && "none")}>
      <ResourceIcon resource={resource} />
      <span class="card-name">{capitalize(resource)}</span>{" "}
      {!!amount && (
        <b key={amount} class="amount">
          {amount}
        </b>
      )}
    </span>
  );
}

interface PickerProps {
  /** Starts the name of each button, as in "Give ore". */
  verb: string;
  label: string;
  picked: Hand;
  onChange: (picked: Hand) => void;
  /** Why one more of a resource cannot be picked. */
  whyNot: (resource: Resource) => string | false;
  note?: (resource: Resource) => string;
}

/** A click on a card adds one, and the button under it takes one back. */
export function HandPicker({ verb, label, picked, onChange, whyNot, note }: PickerProps) {
  const add = (resource: Resource, more: number) =>
    onChange({ ...picked, [resource]: count(picked, resource) + more });
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="field-label">{label}</span>
      <div class="picker">
        {RESOURCES.map((resource) => (
          <div key={resource}>
            <Button
              class="bare"
              label={`${verb} ${resource}`}
              whyNot={whyNot(resource)}
              onClick={() => add(resource, 1)}
            >
              <CardFace resource={resource} amount={count(picked, resource) || undefined} />
            </Button>
            {note && <small>{note(resource)}</small>}
            <Button
              class={classes("take-back", count(picked, resource) === 0 && "unused")}
              icon="minus"
              label={`${verb} less ${resource}`}
              onClick={() => add(resource, -1)}
            />
          </div>
        ))}
      </div>
      <span class="visually-hidden" role="status">
        {describeHand(picked)}
      </span>
    </div>
  );
}

interface ChooserProps extends Omit<PickerProps, "picked" | "onChange"> {
  chosen: Resource | null;
  onChange: (resource: Resource) => void;
  /** How many cards choosing it stands for. */
  amount?: number;
}

/** One resource of the five. */
export function ResourceChooser({
  verb,
  label,
  chosen,
  onChange,
  whyNot,
  note,
  amount,
}: ChooserProps) {
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="field-label">{label}</span>
      <div class="picker">
        {RESOURCES.map((resource) => (
          <div key={resource}>
            <Button
              class="bare"
              label={`${verb} ${resource}`}
              pressed={resource === chosen}
              whyNot={whyNot(resource)}
              onClick={() => onChange(resource)}
            >
              <CardFace resource={resource} amount={resource === chosen ? amount : undefined} />
            </Button>
            {note && <small>{note(resource)}</small>}
          </div>
        ))}
      </div>
    </div>
  );
}
