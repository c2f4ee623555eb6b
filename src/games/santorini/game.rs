//! Santorini as a `Game`.

use std::ops::RangeInclusive;

use super::action::Action;
use super::event::{Event, Fact};
use super::gods::God;
use super::options::{Deal, Gods, Options};
use super::position::Position;
use super::refusal::Refusal;
use super::square::Square;
use super::state::{Progress, Santorini};
use super::view::{Card, Heights, Setup, TurnStep, View, WinReason};
use crate::games::{Chance, Game, GameId, Outcome, Seat, SeatSet, Viewer};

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
    const SHOWS_ALL_THE_SAME: bool = true;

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
            seats: Self::DEFAULT_SEATS.map(|usual| taken.next().unwrap_or(usual)),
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
        let barred_next = self.progress.bars_enemy.then(|| self.opponent());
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
