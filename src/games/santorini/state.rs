//! The full state of a game, and queries on it.

use super::action::Action;
use super::event::{Event, Fact};
use super::gods::{Power, WithPower};
use super::position::{Position, Towers};
use super::refusal::Refusal;
use super::square::{Square, Squares};
use super::view::{TurnStep, View, WinReason};
use crate::games::{Outcome, Seat, SeatSet};

pub const WORKERS: usize = 2;

/// A game of Santorini.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Santorini {
    pub(super) position: Position,
    pub(super) seats: [Seat; 2],
    /// The first seat has the even turns.
    pub(super) turn: u32,
    pub(super) step: TurnStep,
    pub(super) progress: Progress,
    pub(super) outcome: Option<Outcome<WinReason>>,
}

/// What has happened in the turn so far. `View` describes the first three fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub active: Squares,
    pub left: Option<Square>,
    pub built: Option<Square>,
    pub bars_enemy: bool,
}

impl Santorini {
    pub(super) const DEFAULT_SEATS: [Seat; 2] = [Seat::new(0), Seat::new(1)];

    /// The game at the start of a turn in `position`, with seat 0 or 1 to move.
    pub fn at(position: Position, mover: Seat) -> Self {
        let mut game = Self {
            position,
            seats: Self::DEFAULT_SEATS,
            turn: mover.index() as u32,
            step: TurnStep::Move,
            progress: Progress::default(),
            outcome: None,
        };
        game.lose_if_stuck(&mut |_| ());
        game
    }

    /// The game that a view shows. It has no outcome, because a view holds none.
    pub fn from_view(seats: [Seat; 2], view: &View) -> Self {
        let side = view.turn as usize % 2;
        let position = Position {
            towers: Towers::new(|at| view.heights.level(at), view.domes),
            own: view.workers[side],
            enemy: view.workers[1 - side],
            god: view.gods[side].unwrap_or_default(),
            enemy_god: view.gods[1 - side].unwrap_or_default(),
            barred: view.barred == Some(seats[side]),
        };
        let progress = Progress {
            active: view.active,
            left: view.left,
            built: view.built,
            bars_enemy: view.barred == Some(seats[1 - side]),
        };
        Self {
            position,
            seats,
            turn: view.turn,
            step: view.step,
            progress,
            outcome: None,
        }
    }

    #[cfg(feature = "unstable-internals")]
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn mover(&self) -> Seat {
        self.seats[self.turn as usize % 2]
    }

    pub(super) fn opponent(&self) -> Seat {
        self.seats[1 - self.turn as usize % 2]
    }

    pub(super) fn is_first_seats_turn(&self) -> bool {
        self.turn.is_multiple_of(2)
    }

    pub(super) fn finish(&mut self, winner: Seat, reason: WinReason, report: &mut dyn FnMut(Fact)) {
        self.step = TurnStep::Over;
        self.progress.active = Squares::NONE;
        self.outcome = Some(Outcome {
            winners: SeatSet::only(winner),
            reason,
        });
        report(Fact(Event::Won {
            seat: winner,
            reason,
        }));
    }

    /// Calls `visit` with each action that the mover may take.
    pub(super) fn each_action(&self, visit: &mut dyn FnMut(Action)) {
        struct List<'a>(&'a Santorini, &'a mut dyn FnMut(Action));
        impl WithPower for List<'_> {
            type Output = ();
            fn run<P: Power>(self) {
                self.0.list::<P>(self.1);
            }
        }
        self.position.god.with_power(List(self, visit));
    }

    /// Checks and plays an action of the mover.
    pub(super) fn act(
        &mut self,
        action: Action,
        report: &mut dyn FnMut(Fact),
    ) -> Result<(), Refusal> {
        struct Act<'a>(&'a mut Santorini, Action, &'a mut dyn FnMut(Fact));
        impl WithPower for Act<'_> {
            type Output = Result<(), Refusal>;
            fn run<P: Power>(self) -> Self::Output {
                self.0.check::<P>(self.1)?;
                self.0.play::<P>(self.1, self.2);
                Ok(())
            }
        }
        self.position.god.with_power(Act(self, action, report))
    }

    pub(super) fn in_seat_order<T>(&self, own: T, enemy: T) -> [T; 2] {
        if self.is_first_seats_turn() {
            [own, enemy]
        } else {
            [enemy, own]
        }
    }
}
