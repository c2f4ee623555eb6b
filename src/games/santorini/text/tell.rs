//! Prompts, events and actions in words.

use super::draw::SIDES;
use super::game;
use crate::games::Game;
use crate::games::santorini::action::Action;
use crate::games::santorini::event::Event;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::TOP;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::{TurnStep, WinReason};
use crate::games::text::{COLUMNS, Reader, Scene, wrap};

/// What to type for `action`.
pub fn words(action: Action) -> String {
    let words = match action {
        Action::Choose { god } => format!("choose {}", god.key()),
        Action::Place { at } => format!("place {at}"),
        Action::Move { from, to } => format!("move {from} {to}"),
        Action::Walk { to } => to
            .iter()
            .fold("walk".to_owned(), |words, at| format!("{words} {at}")),
        Action::Build { at, dome: false } => format!("build {at}"),
        Action::Build { at, dome: true } => format!("dome {at}"),
        Action::Skip {} => "skip".to_owned(),
    };
    words.to_lowercase()
}

/// What `action` would bring about.
pub fn remark(game: &Santorini, action: Action) -> String {
    let level = |at| game.position.towers.level(at);
    let mut remarks = Vec::new();
    let mut tell = |event| {
        remarks.extend(match event {
            Event::Moved { from, to, .. } if level(to) > level(from) => {
                Some(format!("up to {}", level(to)))
            }
            Event::Moved { from, to, .. } if level(to) < level(from) => {
                Some(format!("down to {}", level(to)))
            }
            Event::Forced { to, .. } => Some(format!("enemy to {to}")),
            Event::Walked { from, to, .. } if from == to => Some("both stay".to_owned()),
            Event::Built { dome: true, .. } => Some("a dome".to_owned()),
            Event::Built { level, .. } => Some(format!("level {level}")),
            Event::Won { .. } => Some("wins".to_owned()),
            _ => None,
        });
    };
    match { *game }.act(action, &mut |fact| tell(fact.0)) {
        Ok(()) => remarks.join(", "),
        Err(_) => String::new(),
    }
}

pub fn narrate(reader: &Reader, event: &Event) -> String {
    let name = |seat| reader.name(seat);
    match *event {
        Event::Chose {
            seat,
            god: God::None,
        } => format!("{} plays without a god.", name(seat)),
        Event::Chose { seat, god } => format!("{} chooses {god}.", name(seat)),
        Event::Placed { seat, at } => format!("{} places a worker on {at}.", name(seat)),
        Event::Moved { seat, from, to } => format!("{} moves from {from} to {to}.", name(seat)),
        Event::Forced { seat, from, to } => {
            format!("{}'s worker is forced from {from} to {to}.", name(seat))
        }
        Event::Walked { seat, from, to } if from == to => {
            format!("{} leaves both workers where they are.", name(seat))
        }
        Event::Walked { seat, from, to } => {
            format!("{} walks from {} to {}.", name(seat), from - to, to - from)
        }
        Event::Built {
            seat,
            at,
            dome: true,
            ..
        } => format!("{} builds a dome on {at}.", name(seat)),
        Event::Built {
            seat, at, level, ..
        } => format!("{} builds level {level} on {at}.", name(seat)),
        Event::Skipped { seat } => format!("{} skips the god's extra step.", name(seat)),
        Event::Barred { seat } => format!(
            "Athena moved up, so {} cannot move up next turn.",
            name(seat)
        ),
        Event::Won {
            seat,
            reason: WinReason::Climb,
        } => format!("{} reaches level {TOP}!", name(seat)),
        Event::Won {
            seat,
            reason: WinReason::Drop,
        } => format!("{} leaps down as Pan!", name(seat)),
        Event::Won { seat, .. } => format!("{} leaves the other side no move!", name(seat)),
    }
}

pub fn prompt(scene: &Scene<Santorini>) -> String {
    let game = game(scene);
    let mut lines = Vec::new();
    if game.step == TurnStep::Choose {
        lines.extend(scene.legal.iter().filter_map(|action| card(*action)));
    }
    for paragraph in instructions(&game, scene.legal) {
        lines.push(wrap(&paragraph, COLUMNS, ""));
    }
    lines.join("\n")
}

/// A god on offer, as a row of a table.
fn card(action: Action) -> Option<String> {
    let Action::Choose { god } = action else {
        return None;
    };
    let key = format!("  {:<12}", god.key());
    let under_it = " ".repeat(key.len());
    Some(wrap(&(key + god.power()), COLUMNS, &under_it))
}

/// The kinds of action on offer, each with an example that is legal.
struct Offers<'a> {
    legal: &'a [Action],
}

impl Offers<'_> {
    fn example(&self, wanted: impl Fn(&Action) -> bool) -> Option<String> {
        let action = self.legal.iter().copied().find(wanted)?;
        Some(format!("`{}`", words(action)))
    }

    fn moving(&self) -> Option<String> {
        self.example(|action| matches!(action, Action::Move { .. }))
    }

    fn building(&self, as_dome: bool) -> Option<String> {
        self.example(|action| matches!(action, Action::Build { dome, .. } if *dome == as_dome))
    }

    /// Such as `B2 can go to A1 or B1.`, for each worker that can move.
    fn destinations(&self, workers: Squares) -> impl Iterator<Item = String> {
        workers.iter().filter_map(|worker| {
            let reach = self.squares(|action| match action {
                Action::Move { from, to } if from == worker => Some(to),
                _ => None,
            });
            (!reach.is_empty()).then(|| format!("{worker} can go to {}.", reach.joined("or")))
        })
    }

    fn sites(&self) -> String {
        let sites = self.squares(|action| match action {
            Action::Build { at, .. } => Some(at),
            _ => None,
        });
        sites.joined("or")
    }

    fn squares(&self, pick: impl Fn(Action) -> Option<Square>) -> Squares {
        self.legal.iter().copied().filter_map(pick).collect()
    }
}

fn instructions(game: &Santorini, legal: &[Action]) -> Vec<String> {
    let offers = Offers { legal };
    let (letter, _) = SIDES[usize::from(!game.is_first_seats_turn())];
    let (moving, building, sites) = (offers.moving(), offers.building(false), offers.sites());
    let mut lines: Vec<_> = offers.destinations(game.position.own).collect();
    if game.position.barred && moving.is_some() {
        lines.push("Athena bars you from moving up this turn.".to_owned());
    }
    let sentences =
        match game.step {
            TurnStep::Choose => {
                let example = offers.example(|action| *action != Action::Choose { god: God::None });
                vec![example.map(|example| {
                    format!("Choose a god, such as {example}, or type `choose none`.")
                })]
            }
            TurnStep::Place => {
                let which = if game.position.own.is_empty() {
                    "first"
                } else {
                    "second"
                };
                let example = game.default_action(game.mover()).map(words);
                vec![example.map(|example| {
                    format!("You are {letter}. Place your {which} worker, such as `{example}`.")
                })]
            }
            TurnStep::Move => {
                let walking = offers.example(|action| matches!(action, Action::Walk { .. }));
                vec![
                moving
                    .map(|example| format!("You are {letter}. Move a worker, such as {example}.")),
                walking.map(|example| {
                    format!(
                        "Hermes may walk instead: name where both workers end, such as {example}."
                    )
                }),
                building.map(|example| {
                    format!(
                        "Prometheus may build first, such as {example}, but then cannot move up."
                    )
                }),
            ]
            }
            TurnStep::MoveAfterBuild => {
                vec![moving.map(|example| format!("Now move, but not up, such as {example}."))]
            }
            TurnStep::SecondMove => vec![moving.map(|example| {
                format!("Move again, such as {example}, or type `skip` and build.")
            })],
            TurnStep::Build => vec![
                building.map(|example| format!("Build on {sites}, such as {example}.")),
                offers
                    .building(true)
                    .map(|example| format!("Atlas may build a dome instead, such as {example}.")),
            ],
            TurnStep::SecondBuild => {
                vec![building.map(|example| {
                    format!("Build again on {sites}, such as {example}, or type `skip`.")
                })]
            }
            TurnStep::Over => Vec::new(),
        };
    lines.extend(sentences.into_iter().flatten());
    lines
}
