//! The full state of a game, and queries on it.

use super::action::Action;
use super::event::Fact;
use super::gods::{God, GodSet, Limits, NoPower, Power};
use super::options::Deck;
use super::position::Position;
use super::refusal::Refusal;
use super::rules::Rules;
use super::square::{Square, Squares};
use super::view::{TurnStep, WinReason};
use crate::games::{Outcome, Seat};

pub const WORKERS: usize = 2;

pub(super) type Report<'a> = &'a mut dyn FnMut(Fact);

/// A game of Santorini.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Santorini {
    pub(super) position: Position,
    pub(super) seats: [Seat; 2],
    /// The mover's index in `seats`.
    pub(super) side: u8,
    pub(super) turn: u32,
    pub(super) step: TurnStep,
    pub(super) progress: Progress,
    pub(super) deck: Deck,
    /// The cards on offer in a draft.
    pub(super) offered: GodSet,
    /// The cards that Chaos can draw next. It is empty exactly if he is not in the game.
    pub(super) pile: GodSet,
    pub(super) outcome: Option<Outcome<WinReason>>,
}

/// What has happened in the turn so far. `View` describes the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub active: Squares,
    pub left: Option<Square>,
    pub built: Option<Square>,
    pub bars_enemy: bool,
    pub draw_due: bool,
    pub frozen: Squares,
    pub bound: Squares,
    pub must_climb: bool,
    pub moves: u8,
    pub builds_left: u8,
    pub extra_turn: bool,
}

impl Santorini {
    pub(super) const USUAL_SEATS: [Seat; 2] = [Seat::new(0), Seat::new(1)];

    /// A game before anything is dealt, with the first seat to move.
    pub(super) fn blank(seats: [Seat; 2], deck: Deck) -> Self {
        Self {
            position: Position::default(),
            seats,
            side: 0,
            turn: 0,
            step: TurnStep::Choose,
            progress: Progress::default(),
            deck,
            offered: GodSet::EMPTY,
            pile: GodSet::EMPTY,
            outcome: None,
        }
    }

    /// The game in `position`, where a turn of seat 0 or 1 has just begun. Chaos's pile is full but
    /// for the card that he has.
    pub fn at(position: Position, mover: Seat) -> Self {
        let powers = [position.god, position.enemy_god].into_iter();
        let mut game = Self {
            position,
            side: mover.index() as u8,
            turn: mover.index() as u32,
            pile: powers.fold(position.full_pile(), GodSet::without),
            ..Self::blank(Self::USUAL_SEATS, Deck::Simple)
        };
        if !game.win_by_towers(&mut |_| ()) {
            game.open_turn(&mut |_| ());
        }
        game
    }

    #[cfg(feature = "unstable-internals")]
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn mover(&self) -> Seat {
        self.seats[usize::from(self.side)]
    }

    pub(super) fn opponent(&self) -> Seat {
        self.seats[usize::from(1 - self.side)]
    }

    pub(super) fn is_first_seats_turn(&self) -> bool {
        self.side == 0
    }

    /// The rules at this point of the turn.
    pub(super) fn rules(&self) -> Rules<'static, dyn Power> {
        let Progress {
            frozen,
            bound,
            must_climb,
            extra_turn,
            ..
        } = self.progress;
        if extra_turn {
            return Rules {
                power: &NoPower,
                limits: Limits::NONE,
            };
        }
        Rules {
            power: self.position.god.hooks(),
            limits: Limits {
                frozen,
                bound,
                must_climb,
                ..self.position.limits()
            },
        }
    }

    /// The same game as if the enemy had no power.
    pub(super) fn without_limits(mut self) -> Self {
        self.position.enemy_god = God::None;
        self.progress.frozen = Squares::NONE;
        self.progress.bound = Squares::NONE;
        self.progress.must_climb = false;
        self
    }

    /// Checks and plays an action of the mover, for looking ahead. It draws no card for Chaos, who
    /// keeps the power that he has.
    pub(super) fn act(&mut self, action: Action, report: Report) -> Result<(), Refusal> {
        self.check(action)?;
        self.play(action, None, report);
        Ok(())
    }

    pub(super) fn in_seat_order<T>(&self, own: T, enemy: T) -> [T; 2] {
        if self.is_first_seats_turn() {
            [own, enemy]
        } else {
            [enemy, own]
        }
    }
}
