//! A game in progress, and its place in the `Game` contract.

use std::ops::RangeInclusive;

use super::action::Action;
use super::event::{Event, Fact};
use super::gods::{God, Power, WithPower};
use super::options::{Deal, Gods, Options};
use super::position::{Position, Towers};
use super::refusal::Refusal;
use super::square::{Square, Squares};
use super::view::{Card, Heights, Setup, TurnStep, View, WinReason};
use crate::games::{Chance, Game, GameId, Outcome, Seat, SeatSet, Viewer};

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

/// What has happened in the turn so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub active: Squares,
    pub left: Option<Square>,
    pub built: Option<Square>,
    pub bars_enemy: bool,
}

impl Santorini {
    const USUAL_SEATS: [Seat; 2] = [Seat::new(0), Seat::new(1)];

    /// The game at the start of a turn in `position`, with seat 0 or 1 to move.
    pub fn at(position: Position, mover: Seat) -> Self {
        let mut game = Self {
            position,
            seats: Self::USUAL_SEATS,
            turn: mover.index() as u32,
            step: TurnStep::Move,
            progress: Progress::default(),
            outcome: None,
        };
        game.lose_if_stuck(&mut |_| ());
        game
    }

    /// The game that a view shows, but for how it ended.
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

    pub(super) fn waiter(&self) -> Seat {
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

    fn in_seat_order<T>(&self, own: T, enemy: T) -> [T; 2] {
        if self.is_first_seats_turn() {
            [own, enemy]
        } else {
            [enemy, own]
        }
    }
}

fn deal_two(chance: &mut impl Chance) -> [God; 2] {
    let cards = God::SIMPLE.len() as u8;
    let first = chance.below(cards);
    let second = (first + 1 + chance.below(cards - 1)) % cards;
    [first, second].map(|card| God::SIMPLE[usize::from(card)])
}

impl Game for Santorini {
    const ID: GameId = GameId::new("santorini");
    const TITLE: &'static str = "Santorini";
    const SEATS: RangeInclusive<usize> = 2..=2;

    type Options = Options;
    type Setup = Setup;
    type View = View;
    type Action = Action;
    type Fact = Fact;
    type Event = Event;
    type Refusal = Refusal;
    type WinReason = WinReason;

    fn set_up(
        _rules_version: u32,
        options: &Options,
        seats: SeatSet,
        chance: &mut impl Chance,
    ) -> Self {
        let (step, [god, enemy_god]) = match options.gods {
            Gods::Deal(Deal::Choose) => (TurnStep::Choose, [God::None; 2]),
            Gods::Deal(Deal::None) => (TurnStep::Place, [God::None; 2]),
            Gods::Deal(Deal::Random) => (TurnStep::Place, deal_two(chance)),
            Gods::Pair(gods) => (TurnStep::Place, gods),
        };
        let mut taken = seats.iter();
        Self {
            position: Position {
                god,
                enemy_god,
                ..Position::default()
            },
            seats: Self::USUAL_SEATS.map(|usual| taken.next().unwrap_or(usual)),
            turn: 0,
            step,
            progress: Progress::default(),
            outcome: None,
        }
    }

    fn to_act(&self) -> SeatSet {
        match self.step {
            TurnStep::Over => SeatSet::EMPTY,
            _ => SeatSet::only(self.mover()),
        }
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if seat == self.mover() {
            self.each_action(&mut |action| actions.push(action));
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        _chance: &mut impl Chance,
        report: &mut impl FnMut(Fact),
    ) -> Result<(), Refusal> {
        if seat != self.mover() && self.step != TurnStep::Over {
            return Err(Refusal::OutOfTurn);
        }
        self.act(action, report)
    }

    fn default_action(&self, seat: Seat) -> Option<Action> {
        let mut actions = Vec::new();
        self.legal(seat, &mut actions);
        actions.into_iter().min_by_key(|action| match *action {
            Action::Skip {} => 0,
            Action::Place { at } => 1 + at.distance(Square::CENTRE),
            _ => 1,
        })
    }

    fn outcome(&self) -> Option<Outcome<WinReason>> {
        self.outcome
    }

    fn setup(&self) -> Setup {
        let card = |&god: &God| Card {
            god,
            name: god.to_string(),
            power: god.power().to_owned(),
        };
        Setup {
            seats: self.seats,
            cards: God::ALL.iter().map(card).collect(),
        }
    }

    fn view(&self, _viewer: Viewer) -> View {
        let Position {
            towers,
            own,
            enemy,
            god,
            enemy_god,
            barred,
        } = self.position;
        let choosing = self.step == TurnStep::Choose;
        let god = (!choosing).then_some(god);
        let enemy_god = (!choosing || !self.is_first_seats_turn()).then_some(enemy_god);
        let barred_next = self.progress.bars_enemy.then(|| self.waiter());
        View {
            heights: Heights::from_fn(|at| towers.level(at)),
            domes: towers.domes(),
            workers: self.in_seat_order(own, enemy),
            gods: self.in_seat_order(god, enemy_god),
            turn: self.turn,
            mover: self.mover(),
            step: self.step,
            active: self.progress.active,
            left: self.progress.left,
            built: self.progress.built,
            barred: barred.then(|| self.mover()).or(barred_next),
        }
    }

    fn event(&self, fact: Fact, _viewer: Viewer) -> Event {
        fact.0
    }
}
