import "../table/settings.css";
import { useId, useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { gameOf, offeredGames } from "../games";
import { numberChoices } from "../games/common/choices";
import { usualSeats } from "../games/common/game";
import { t } from "../i18n";
import type { AnyOptions, GameKind } from "../protocol/types";
import { describePace, describeTurnTime, PACE_NAMES, USUAL_PACE_MS } from "../table/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SegmentedControl, Select, Switch } from "../ui/fields";

const TURNS_S = [5, 10, 30, 60, 90, 180, 300, 86_400, 3 * 86_400];
const ROUNDS = [3, 4, 5, 6, 7, 9, 12, 20];

function usualRules(game: GameKind) {
  return {
    game,
    seats: usualSeats(gameOf(game)),
    options: gameOf(game).defaultOptions as AnyOptions,
  };
}

export function TournamentForm({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [rules, setRules] = useState(() => usualRules(offeredGames()[0]?.kind as GameKind));
  const [format, setFormat] = useState({
    rounds: null as number | null,
    clock: { turn_s: 90 },
    pace_ms: USUAL_PACE_MS,
    private: false,
  });
  const change = (part: Partial<typeof format>) => setFormat({ ...format, ...part });
  const [game, nameId, run] = [gameOf(rules.game), useId(), useTask()];
  const usualName = t("tournament.usualName", { game: game.title });
  const optionsProps = {
    options: rules.options,
    seats: rules.seats,
    onChange: (options: unknown) => setRules({ ...rules, options: options as AnyOptions }),
  };

  function changeSeats(seats: number) {
    const options = game.optionsForSeats?.(rules.options, seats, rules.seats) ?? rules.options;
    setRules({ ...rules, seats, options });
  }

  async function create() {
    const settings = { name: name.trim() || usualName, ...rules, ...format };
    const { tournament } = await request({ type: "create_tournament", ...settings });
    navigate(`/tournament/${tournament}`);
  }

  return (
    <Dialog class="settings-dialog" title={t("tournament.new")} onClose={onClose}>
      <div class="field">
        <label for={nameId} class="field-label">
          {t("common.name")}
        </label>
        <input
          id={nameId}
          dir="auto"
          maxLength={32}
          placeholder={usualName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </div>
      <SegmentedControl
        label={t("tournament.game")}
        choices={offeredGames().map(({ kind, title }) => [kind, title])}
        value={rules.game}
        onChange={(kind) => setRules(usualRules(kind))}
      />
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label={t("tournament.seats")}
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={rules.seats}
          onChange={changeSeats}
        />
      )}
      <div class="field-row">
        <Select<number | null>
          label={t("tournament.pairing")}
          choices={[
            [null, t("tournament.allPlayAll")],
            ...numberChoices(ROUNDS, undefined, (rounds) =>
              t("tournament.roundsByScore", { rounds }),
            ),
          ]}
          value={format.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label={t("settings.clock")}
          choices={numberChoices(TURNS_S, undefined, describeTurnTime)}
          value={format.clock.turn_s}
          onChange={(turn_s) => change({ clock: { turn_s } })}
        />
      </div>
      <Switch
        label={t("settings.private")}
        hint={t("tournament.privateHint")}
        value={format.private}
        onChange={(value) => change({ private: value })}
      />
      <details class="more-options">
        <summary>{t("settings.more")}</summary>
        <div>
          <game.OptionsForm {...optionsProps} />
          <Select
            label={t("settings.pace")}
            choices={numberChoices([...PACE_NAMES.keys()], undefined, describePace)}
            value={format.pace_ms}
            onChange={(pace_ms) => change({ pace_ms })}
          />
          {game.MoreOptionsForm && <game.MoreOptionsForm {...optionsProps} />}
        </div>
      </details>
      <div class="dialog-actions">
        <Button class="primary large" onClick={() => run(create)}>
          {t("tournament.create")}
        </Button>
      </div>
    </Dialog>
  );
}
