// Resource cards, large and small.
import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { capitalize } from "../../util/text";
import { ResourceIcon } from "./drawings";
import { count, describeHand, resourceName, RESOURCES, toCardList, total } from "./model";
import type { Hand, Resource } from "./model";

const MAX_CARDS_SHOWN_SINGLY = 5;

/** A small card. Without a resource it lies face down. */
export function MiniCard({ resource }: { resource?: Resource | null }) {
  return (
    <span class={classes("mini-card", resource ?? "face-down")}>
      {resource && <ResourceIcon resource={resource} />}
    </span>
  );
}

/** A hand within a line of text. */
export function MiniCards({ hand }: { hand: Hand }) {
  const words = describeHand(hand);
  if (total(hand) === 0) return <>{words}</>;
  return (
    <span class="mini-cards" role="img" aria-label={words} title={words}>
      {total(hand) <= MAX_CARDS_SHOWN_SINGLY
        ? toCardList(hand).map((resource, index) => <MiniCard key={index} resource={resource} />)
        : RESOURCES.filter((resource) => count(hand, resource) > 0).map((resource) => (
            <span key={resource} class="pile">
              {count(hand, resource)}
              <MiniCard resource={resource} />
            </span>
          ))}
    </span>
  );
}

/** A long name is set smaller, so that it fits its card. */
export function CardName({ name }: { name: string }) {
  return (
    <span class="card-name" style={{ "--letters": name.length }}>
      {name}
    </span>
  );
}

export function CardFace({ resource, amount }: { resource: Resource; amount?: number }) {
  return (
    <span class={classes("card", resource, amount === 0 && "none")}>
      <ResourceIcon resource={resource} />
      <CardName name={capitalize(resourceName(resource))} />{" "}
      {!!amount && (
        <b key={amount} class="amount">
          {amount}
        </b>
      )}
    </span>
  );
}

interface RowProps {
  /** For the name of each button, as in "Give ore". */
  verb: "give" | "get" | "discard" | "take" | "takeAll";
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
      <div class="card-picker">
        {RESOURCES.map((resource) => (
          <div key={resource}>
            <Button
              class="card-button"
              label={t("catan.pick.more", { verb, resource: resourceName(resource) })}
              pressed={isPressed?.(resource)}
              whyNot={whyNot(resource)}
              repeatable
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
          label={t("catan.pick.less", { verb: row.verb, resource: resourceName(resource) })}
          repeatable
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
