//! Santorini's tests, and what they share.

mod advanced_gods;
mod base;
mod boards;
mod bots;
mod brute_force;
mod cards;
mod deal;
mod every_pairing;
mod generator;
mod gods;
mod inspect;
mod parsing;
mod release_1;
mod text;

use super::action::Action;
use super::event::Event;
use super::gods::God;
use super::position::{Position, Towers};
use super::refusal::Refusal;
use super::square::{Square, Squares, WIDTH};
use super::state::Santorini;
use super::view::{TurnStep, View, WinReason};
use crate::games::chance::{FastChance, NoChance};
use crate::games::{Game, Seat, SeatSet, Viewer};

const FIRST: Seat = Seat::new(0);
const SECOND: Seat = Seat::new(1);
const SKIP: Action = Action::Skip {};

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> Squares {
    names.split_whitespace().map(at).collect()
}

fn go(from: &str, to: &str) -> Action {
    Action::Move {
        from: at(from),
        to: at(to),
    }
}

fn build(name: &str) -> Action {
    Action::Build {
        at: at(name),
        dome: false,
    }
}

fn dome(name: &str) -> Action {
    Action::Build {
        at: at(name),
        dome: true,
    }
}

fn force(from: &str, to: &str) -> Action {
    Action::Force {
        from: at(from),
        to: at(to),
    }
}

fn lower(name: &str) -> Action {
    Action::Remove { at: at(name) }
}

fn choose(god: God) -> Action {
    Action::Choose { god }
}

fn offer(god: God) -> Action {
    Action::Offer { god }
}

fn walk(names: &str) -> Action {
    Action::Walk { to: squares(names) }
}

/// A game with the first seat to move. `heights` holds rows 1, 2, … as far as they are built on,
/// with `#` for a dome on the ground and 4 for a complete tower.
fn game(gods: [God; 2], heights: &str, own: &str, enemy: &str) -> Santorini {
    let rows: Vec<_> = heights.split_whitespace().map(str::as_bytes).collect();
    assert!(rows.iter().all(|row| row.len() == WIDTH));
    let mark = |at: Square| rows.get(at.row()).map_or(b'0', |row| row[at.column()]);
    let domes = Squares::ALL
        .iter()
        .filter(|at| matches!(mark(*at), b'#' | b'4'))
        .collect();
    let position = Position {
        towers: Towers::new(|at| mark(at).saturating_sub(b'0'), domes),
        own: squares(own),
        enemy: squares(enemy),
        ..Position::with_cards(gods[0], gods[1])
    };
    Santorini::at(position.begun(), FIRST)
}

fn new_game(options: &str, seed: u64) -> Santorini {
    let options = serde_json::from_str(options).unwrap();
    Santorini::new(&options, SeatSet::first_n(2), &mut FastChance::new(seed))
}

fn new_game_between([first, second]: [God; 2], seed: u64) -> Santorini {
    let (first, second) = (first.key(), second.key());
    new_game(&format!(r#"{{"gods":"{first},{second}"}}"#), seed)
}

/// Every state of a game of random actions between two simple gods, but the last.
fn random_game(seed: u64) -> Vec<Santorini> {
    played_at_random(new_game("{}", seed), seed)
}

/// Every state from `game` on, but the last.
fn played_at_random(mut game: Santorini, seed: u64) -> Vec<Santorini> {
    let mut chance = FastChance::new(seed);
    let mut states = Vec::new();
    while game.outcome().is_none() {
        states.push(game);
        let actions = game.actions();
        let action = actions[chance.index(actions.len())];
        let played = game.apply(game.mover(), action, &mut chance, &mut |_| ());
        assert_eq!(played, Ok(()), "{action:?} in {game:?}");
    }
    states
}

impl Santorini {
    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.legal(self.mover(), &mut actions);
        actions
    }

    fn seen(&self) -> View {
        self.view(Viewer::Spectator)
    }

    /// Plays actions that must be listed and accepted.
    #[track_caller]
    fn run(&mut self, actions: &[Action]) -> Vec<Event> {
        let mut events = Vec::new();
        for action in actions {
            assert!(self.actions().contains(action), "{action:?} is not listed");
            let result = self.apply(self.mover(), *action, &mut NoChance, &mut |fact| {
                events.push(fact.0)
            });
            assert_eq!(result, Ok(()), "{action:?}");
        }
        events
    }

    #[track_caller]
    fn then(mut self, actions: &[Action]) -> Self {
        self.run(actions);
        self
    }

    /// Why an action is refused, which must be unlisted and change nothing.
    #[track_caller]
    fn refusal(&self, action: Action) -> Refusal {
        assert!(!self.actions().contains(&action), "{action:?} is listed");
        let mut copy = *self;
        let result = copy.apply(self.mover(), action, &mut NoChance, &mut |fact| {
            panic!("{fact:?}")
        });
        assert_eq!(copy, *self);
        result.unwrap_err()
    }

    fn barred_by_athena(mut self) -> Self {
        self.position.barred = true;
        self
    }

    fn result(&self) -> Option<(Seat, WinReason)> {
        self.outcome()
            .map(|outcome| (outcome.winners.first().unwrap(), outcome.reason))
    }
}
