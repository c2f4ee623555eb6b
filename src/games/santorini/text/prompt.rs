//! What to type next.

use super::draw::SIDES;
use super::game;
use super::label::command;
use crate::games::Game;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{Scene, wrap};

pub fn prompt(scene: &Scene<Santorini>) -> String {
    let game = game(scene);
    let (mut lines, columns) = (Vec::new(), scene.terminal.columns);
    if game.step == TurnStep::Choose {
        lines.extend(
            scene
                .legal
                .iter()
                .filter_map(|action| god_row(*action, columns)),
        );
    }
    for paragraph in instructions(&game, scene.legal) {
        lines.push(wrap(&paragraph, columns, ""));
    }
    lines.join("\n")
}

/// A god that may be chosen, as a row of a table.
fn god_row(action: Action, columns: usize) -> Option<String> {
    let Action::Choose { god } = action else {
        return None;
    };
    let key = format!("  {:<12}", god.key());
    let indent = " ".repeat(key.len());
    Some(wrap(&(key + god.power()), columns, &indent))
}

/// Finds examples and squares among the legal actions.
struct LegalActions<'a> {
    legal: &'a [Action],
}

impl LegalActions<'_> {
    fn example(&self, wanted: impl Fn(&Action) -> bool) -> Option<String> {
        self.legal.iter().copied().find(wanted).map(example)
    }

    fn move_example(&self) -> Option<String> {
        self.example(|action| matches!(action, Action::Move { .. }))
    }

    fn build_example(&self, as_dome: bool) -> Option<String> {
        self.example(|action| matches!(action, Action::Build { dome, .. } if *dome == as_dome))
    }

    /// Such as `B2 can go to A1 or B1.`, for each worker that can move.
    fn destinations(&self, workers: Squares) -> impl Iterator<Item = String> {
        workers.iter().filter_map(|worker| {
            let targets = self.squares(|action| match action {
                Action::Move { from, to } if from == worker => Some(to),
                _ => None,
            });
            (!targets.is_empty()).then(|| format!("{worker} can go to {}.", targets.joined("or")))
        })
    }

    fn build_sites(&self) -> String {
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
    let legal = LegalActions { legal };
    let mut lines: Vec<_> = legal.destinations(game.position.own).collect();
    if game.position.barred && legal.move_example().is_some() {
        lines.push("Athena bars you from moving up this turn.".to_owned());
    }
    // Each sentence is left out unless it has a legal example.
    let mut add = |before: &str, example: Option<String>, after: &str| {
        lines.extend(example.map(|example| format!("{before}, such as {example}{after}.")));
    };
    let (letter, _) = SIDES[usize::from(!game.is_first_seats_turn())];
    let (a_move, a_build) = (legal.move_example(), legal.build_example(false));
    let sites = legal.build_sites();
    match game.step {
        TurnStep::Choose => {
            let a_god = legal.example(|action| *action != Action::Choose { god: God::None });
            add("Choose a god", a_god, ", or type `choose none`");
        }
        TurnStep::Place => {
            let is_first = game.position.own.is_empty();
            let which = if is_first { "first" } else { "second" };
            let task = format!("You are {letter}. Place your {which} worker");
            add(&task, game.default_action(game.mover()).map(example), "");
        }
        TurnStep::Move => {
            add(&format!("You are {letter}. Move a worker"), a_move, "");
            let a_walk = legal.example(|action| matches!(action, Action::Walk { .. }));
            let hermes = "Hermes may walk instead: name where both workers end";
            add(hermes, a_walk, "");
            let prometheus = "Prometheus may build first";
            add(prometheus, a_build, ", but then cannot move up");
        }
        TurnStep::MoveAfterBuild => add("Now move, but not up", a_move, ""),
        TurnStep::SecondMove => add("Move again", a_move, ", or type `skip` and build"),
        TurnStep::Build => {
            add(&format!("Build on {sites}"), a_build, "");
            let a_dome = legal.build_example(true);
            add("Atlas may build a dome instead", a_dome, "");
        }
        TurnStep::SecondBuild => add(
            &format!("Build again on {sites}"),
            a_build,
            ", or type `skip`",
        ),
        TurnStep::Offer => add("Offer a god", legal.example(|_| true), ""),
        TurnStep::MoveAfterForce => add("Now move", a_move, ""),
        TurnStep::ExtraBuild => add(&format!("Build on {sites}"), a_build, ", or type `skip`"),
        TurnStep::Remove => add(
            "Remove a block",
            legal.example(|_| true),
            ", or type `skip`",
        ),
        TurnStep::ExtraMove => add("Move an enemy worker", a_move, ", or type `skip`"),
        TurnStep::Over => {}
    }
    lines
}

fn example(action: Action) -> String {
    format!("`{}`", command(action))
}
