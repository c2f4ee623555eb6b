// Resource cards, large and small.
import type { ComponentChildren } from "preact";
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

interface RowProps {
  /** Starts the name of each button, as in "Give ore". */
  verb: string;
  label: string;
  /** Why one more of a resource cannot be picked. */
  whyNot: (resource: Resource) => string | false;
  note?: (resource: Resource) => string;
}

interface CardRowProps extends RowProps {
  amountOf: (resource: Resource) => number | undefined;
  isPressed?: (resource: Resource) => boolean;
  onPick: (resource: Resource) => void;
  under?: (resource: Resource) => ComponentChildren;
  children?: ComponentChildren;
}

/** The five resources as buttons. */
function CardRow(props: CardRowProps) {
  const { verb, label, whyNot, note, amountOf, isPressed, onPick, under, children } = props;
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="field-label">{label}</span>
      <div class="picker">
        {RESOURCES.map((resource) => (
          <div key={resource}>
            <Button
              class="bare"
              label={`${verb} ${resource}`}
              pressed={isPressed?.(resource)}
              whyNot={whyNot(resource)}
              onClick={() => onPick(resource)}
            >
              <CardFace resource={resource} amount={amountOf(resource)} />
            </Button>
            {note && <small>{note(resource)}</small>}
            {under?.(resource)}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}

interface PickerProps extends RowProps {
  picked: Hand;
  onChange: (picked: Hand) => void;
}

/** A click on a card adds one, and the button under it takes one back. */
export function HandPicker({ picked, onChange, ...row }: PickerProps) {
  const add = (resource: Resource, more: number) =>
    onChange({ ...picked, [resource]: count(picked, resource) + more });
  return (
    <CardRow
      {...row}
      amountOf={(resource) => count(picked, resource) || undefined}
      onPick={(resource) => add(resource, 1)}
      under={(resource) => (
        <Button
          class={classes("take-back", count(picked, resource) === 0 && "unused")}
          icon="minus"
          label={`${row.verb} less ${resource}`}
          onClick={() => add(resource, -1)}
        />
      )}
    >
      <span class="visually-hidden" role="status">
        {describeHand(picked)}
      </span>
    </CardRow>
  );
}

interface ChooserProps extends RowProps {
  chosen: Resource | null;
  onChange: (resource: Resource) => void;
  /** How many cards choosing it stands for. */
  amount?: number;
}

/** One resource of the five. */
export function ResourceChooser({ chosen, onChange, amount, ...row }: ChooserProps) {
  return (
    <CardRow
      {...row}
      amountOf={(resource) => (resource === chosen ? amount : undefined)}
      isPressed={(resource) => resource === chosen}
      onPick={onChange}
    />
  );
}
