import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { capitalize } from "../../util/text";
import type { PlayProps } from "../common/game";
import { indexOf, labelsOf, type Generic } from "./model";

/** From this many actions on, they can be searched. */
const MANY = 25;
const MAX_SHOWN = 200;

export function ActionButtons({ scene, act }: PlayProps<Generic>) {
  const [search, setSearch] = useState({ seq: scene.seq, text: "" });
  const text = search.seq === scene.seq ? search.text : "";
  const words = text.toLowerCase().split(/\s+/);
  const hinted = indexOf(scene.suggestion?.actions[0], scene);
  const found = labelsOf(scene)
    .map((label, index) => ({ label, index }))
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  return (
    <div class="generic-actions" role="group" aria-label={t("generic.moves")}>
      {scene.legal.length >= MANY && (
        <input
          aria-label={t("generic.search")}
          placeholder={t("generic.search")}
          value={text}
          onInput={(event) => setSearch({ seq: scene.seq, text: event.currentTarget.value })}
        />
      )}
      {found.slice(0, MAX_SHOWN).map(({ label, index }) => (
        <Button
          key={label}
          class={classes(index === hinted && "primary")}
          next
          onClick={() => act(scene.legal[index])}
        >
          {capitalize(label)}
        </Button>
      ))}
      {found.length > MAX_SHOWN && <p>{t("generic.more", { count: found.length - MAX_SHOWN })}</p>}
    </div>
  );
}
