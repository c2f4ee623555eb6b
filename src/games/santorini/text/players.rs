//! Each player's card, and what the powers are doing now.

use super::balance::describe_pairing;
use super::draw::{BOUND, DOMES_ONLY, FEMALE, FROZEN, SIDES};
use super::{game, words};
use crate::games::santorini::gods::God;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::{TurnStep, View};
use crate::games::text::{Scene, message, wrap};

const PANEL_WIDTH: usize = 33;
/// From this turn on, the panel counts towards the limit.
const LATE_TURN: u32 = MAX_TURNS - 50;

/// The players beside the board, with as much of a legend and of spacing as `height` has room for.
pub fn panel(scene: &Scene<Santorini>, height: usize) -> Vec<String> {
    let [first, second] = [0, 1].map(|side| player(scene, side));
    let mut lines = [vec![String::new()], first, vec![String::new()], second].concat();
    if scene.view.turn >= LATE_TURN {
        lines.push(message!(
            scene,
            "santorini-late-turn",
            turn = scene.view.turn,
            max_turns = MAX_TURNS
        ));
    }
    let legend = format!("\n{}", message!(scene, "santorini-legend"));
    if lines.len() + legend.lines().count() <= height {
        lines.extend(legend.lines().map(str::to_owned));
    }
    while lines.len() > height
        && let Some(blank) = lines.iter().position(String::is_empty)
    {
        lines.remove(blank);
    }
    lines
}

/// The players while they get their cards, in place of the empty board.
pub fn while_dealing(scene: &Scene<Santorini>) -> String {
    let line = |side: usize| {
        let name = scene.terminal.name(scene.setup.seats[side]);
        let cards = cards(scene, side).join("\n");
        let text = match scene.view.gods[side] {
            Some(God::None) => message!(scene, "santorini-without-god", name),
            Some(_) => message!(scene, "santorini-with-god", name, cards),
            None if cards.is_empty() => message!(scene, "santorini-no-god-yet", name),
            None => format!("{name}\n{cards}"),
        };
        beside_letter(scene, side, &wrap(&text, scene.terminal.columns - 2, ""))
    };
    [line(0), line(1)].concat().join("\n")
}

/// The answer to `score`: both cards in full, and all that the powers keep track of.
pub fn in_full(scene: &Scene<Santorini>) -> String {
    let (view, columns) = (scene.view, scene.terminal.columns);
    let mut lines = Vec::new();
    for side in 0..SIDES.len() {
        let mut texts = vec![scene.terminal.name(scene.setup.seats[side]).to_owned()];
        let is_changed = |card: &God| power(view, side) != Some(*card);
        texts.extend(
            view.gods[side]
                .filter(is_changed)
                .map(|god| card_text(scene, god)),
        );
        texts.extend(cards(scene, side));
        texts.extend(holdings(scene, side).into_iter().chain(limits(scene, side)));
        let text = wrap(&texts.join("\n"), columns - 2, "");
        lines.extend(beside_letter(scene, side, &text));
    }
    let pile: Vec<_> = view.pile.iter().map(|god| god.to_string()).collect();
    let pile =
        (!pile.is_empty()).then(|| message!(scene, "santorini-pile", gods = pile.join(", ")));
    let notes = pile
        .into_iter()
        .chain(describe_pairing(&game(scene), scene.language()));
    lines.extend(notes.map(|note| wrap(&note, columns, "")));
    lines.join("\n")
}

fn player(scene: &Scene<Santorini>, side: usize) -> Vec<String> {
    let (view, terminal) = (scene.view, scene.terminal);
    let seat = scene.setup.seats[side];
    let (name, you) = (terminal.name(seat), terminal.seat == Some(seat));
    let heading = match view.mover == seat && view.step != TurnStep::Over {
        true => message!(scene, "santorini-mover", name, you),
        false => message!(scene, "santorini-player", name, you),
    };
    let texts = [vec![heading], cards(scene, side), holdings(scene, side)].concat();
    let mut text = wrap(&texts.join("\n"), PANEL_WIDTH, "");
    for limit in limits(scene, side) {
        text += "\n";
        text += &terminal.paint("1;31", &limit);
    }
    beside_letter(scene, side, &text)
}

fn beside_letter(scene: &Scene<Santorini>, side: usize, text: &str) -> Vec<String> {
    let (letter, style) = SIDES[side];
    let letter = scene.terminal.paint(style, &letter.to_string());
    let marks = std::iter::once(letter.as_str()).chain(std::iter::repeat(" "));
    let lines = marks.zip(text.lines());
    lines.map(|(mark, line)| format!("{mark} {line}")).collect()
}

fn power(view: &View, side: usize) -> Option<God> {
    view.powers.map(|powers| powers[side]).or(view.gods[side])
}

fn card_text(scene: &Scene<Santorini>, god: God) -> String {
    words::card(god, scene.language())
}

/// The power that a side has now, or the cards that it has on offer.
fn cards(scene: &Scene<Santorini>, side: usize) -> Vec<String> {
    let view = scene.view;
    let text = match (view.gods[side], power(view, side)) {
        // The other seat's prompt has the powers of both cards.
        (None, _) if side == 1 && view.offered.len() == 1 => {
            let offered = view.offered.iter();
            return offered
                .map(|god| message!(scene, "santorini-offers", gods = card_text(scene, god)))
                .collect();
        }
        (None, _) if side == 1 && !view.offered.is_empty() => {
            let names: Vec<_> = view.offered.iter().map(|god| god.to_string()).collect();
            message!(
                scene,
                "santorini-offers",
                gods = scene.language().and(&names)
            )
        }
        (None | Some(God::None), _) | (_, None) => return Vec::new(),
        (Some(card), Some(power)) if card == power => card_text(scene, card),
        (Some(card), Some(God::None)) => {
            let holder = view.gods[1 - side].unwrap_or_default();
            message!(scene, "santorini-powerless", card, holder)
        }
        (Some(card), Some(power)) => message!(
            scene,
            "santorini-borrowed",
            card,
            power = card_text(scene, power)
        ),
    };
    vec![text]
}

/// What a side's power keeps track of.
fn holdings(scene: &Scene<Santorini>, side: usize) -> Vec<String> {
    let (view, (letter, _)) = (scene.view, SIDES[side]);
    let hooks = power(view, side).unwrap_or_default().hooks();
    let towers = game(scene).position.towers.complete().len();
    let has_female = view.female.intersects(view.workers[side]);
    let lines = [
        (hooks.builds_with_tokens())
            .then(|| message!(scene, "santorini-tokens", count = view.tokens[side])),
        (hooks.towers_to_win()).map(|goal| message!(scene, "santorini-towers", towers, goal)),
        has_female.then(|| message!(scene, "santorini-female", letter, female = FEMALE)),
    ];
    lines.into_iter().flatten().collect()
}

/// What the enemy's power forbids a side now, each in one line of the panel.
fn limits(scene: &Scene<Santorini>, side: usize) -> Vec<String> {
    let (view, seat, (letter, _)) = (scene.view, scene.setup.seats[side], SIDES[side]);
    let god = power(view, 1 - side).unwrap_or_default();
    let of_mover = [
        (!view.frozen.is_empty())
            .then(|| message!(scene, "santorini-frozen", frozen = FROZEN, letter, god)),
        (!view.bound.is_empty())
            .then(|| message!(scene, "santorini-bound", bound = BOUND, letter, god)),
        (view.must_climb).then(|| message!(scene, "santorini-must-climb", god)),
        (!view.domes_only.is_empty())
            .then(|| message!(scene, "santorini-domes-only", domes_only = DOMES_ONLY, god)),
        (view.extra_turn).then(|| message!(scene, "santorini-in-extra-turn")),
    ];
    let barred = (view.barred == Some(seat)).then(|| message!(scene, "santorini-is-barred"));
    let of_mover = of_mover.into_iter().filter(|_| view.mover == seat);
    of_mover.chain([barred]).flatten().collect()
}
