import "../table/settings.css";
import { useId, useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { request } from "../client/connection";
import { useTask } from "../errors/useTask";
import { games, gamesByTitle } from "../games";
import { numberChoices } from "../games/common/choices";
import { usualSeats } from "../games/common/game";
import type { AnyOptions, GameKind } from "../protocol/types";
import { describeClock, describePace, PACE_NAMES, USUAL_PACE_MS } from "../table/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SegmentedControl, Select, Switch } from "../ui/fields";

const TURNS_S = [5, 10, 30, 60, 90, 180, 300, 86_400, 3 * 86_400];
const ROUNDS = [3, 4, 5, 6, 7, 9, 12, 20];

function usualRules(game: GameKind) {
  return {
    game,
    seats: usualSeats(games[game]),
    options: games[game].defaultOptions as AnyOptions,
  };
}

export function TournamentForm({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [rules, setRules] = useState(() => usualRules(gamesByTitle[0]?.kind as GameKind));
  const [format, setFormat] = useState({
    rounds: null as number | null,
    clock: { turn_s: 90 },
    pace_ms: USUAL_PACE_MS,
    private: false,
  });
  const change = (part: Partial<typeof format>) => setFormat({ ...format, ...part });
  const [game, nameId, run] = [games[rules.game], useId(), useTask()];
  const usualName = `${game.title} tournament`;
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
    <Dialog class="settings-dialog" title="New tournament" onClose={onClose}>
      <div class="field">
        <label for={nameId} class="field-label">
          Name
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
        label="Game"
        choices={gamesByTitle.map(({ kind, title }) => [kind, title])}
        value={rules.game}
        onChange={(kind) => setRules(usualRules(kind))}
      />
      {game.seatCounts.length > 1 && (
        <SegmentedControl
          label="Seats at a table"
          choices={game.seatCounts.map((size) => [size, String(size)])}
          value={rules.seats}
          onChange={changeSeats}
        />
      )}
      <div class="field-row">
        <Select<number | null>
          label="Pairing"
          choices={[
            [null, "Everyone meets everyone"],
            ...numberChoices(ROUNDS, undefined, (rounds) => `${rounds} rounds by score`),
          ]}
          value={format.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label="Clock"
          choices={numberChoices(TURNS_S, undefined, (time) => `${describeClock(time)} a turn`)}
          value={format.clock.turn_s}
          onChange={(turn_s) => change({ clock: { turn_s } })}
        />
      </div>
      <Switch
        label="Private"
        hint="Only people with the link can find the tournament and its games."
        value={format.private}
        onChange={(value) => change({ private: value })}
      />
      <details class="more-options">
        <summary>More options</summary>
        <div>
          <game.OptionsForm {...optionsProps} />
          <Select
            label="Pace of bots"
            choices={numberChoices([...PACE_NAMES.keys()], undefined, describePace)}
            value={format.pace_ms}
            onChange={(pace_ms) => change({ pace_ms })}
          />
          {game.MoreOptionsForm && <game.MoreOptionsForm {...optionsProps} />}
        </div>
      </details>
      <div class="dialog-actions">
        <Button class="primary large" onClick={() => run(create)}>
          Create tournament
        </Button>
      </div>
    </Dialog>
  );
}
