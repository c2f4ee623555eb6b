import { nameAt } from "../../protocol/table";
import { classes } from "../../ui/classes";
import { PlayerName } from "../../ui/SeatIcon";
import { showToast } from "../../ui/toasts";
import { actionsWithVerb } from "../common/actions";
import type { PlayProps } from "../common/game";
import { sharedName } from "../common/sharedName";
import { GodIcon } from "./gods";
import type { Santorini } from "./model";

export function GodPicker({ scene, act }: PlayProps<Santorini>) {
  const { setup, view, legal, table } = scene;
  const chooser = sharedName(scene);
  const cards = setup.cards.toSorted((a, b) => Number(a.god === "none") - Number(b.god === "none"));
  return (
    <div class="god-picker">
      {cards.map(({ god, name, power }) => {
        const action = actionsWithVerb(legal, "choose").find((choice) => choice.god === god);
        const owner = view.gods.indexOf(god);
        const whyNot =
          legal.length > 0 ? `${name} is taken.` : `${nameAt(table, view.mover)} is choosing.`;
        return (
          <button
            key={god}
            type="button"
            class={classes("god-card", owner >= 0 && !action && "taken")}
            aria-disabled={!action}
            data-next={action && ""}
            onClick={() => (action ? act(action) : showToast(whyNot))}
          >
            <GodIcon god={god} />
            <strong>{name}</strong> <span>{power}</span>
            <span class="god-owner">
              {action && chooser !== null
                ? `Take for ${chooser}`
                : owner >= 0 && <PlayerName seat={owner} name={nameAt(table, owner)} />}
            </span>
          </button>
        );
      })}
    </div>
  );
}
