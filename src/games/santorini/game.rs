//! Santorini as a `Game`.

use std::ops::RangeInclusive;

use super::action::Action;
use super::event::{Event, Fact};
use super::gods::God;
use super::options::Options;
use super::refusal::Refusal;
use super::square::Square;
use super::state::Santorini;
use super::view::{Card, Setup, TurnStep, View, WinReason};
use crate::games::chance::NoChance;
use crate::games::{Chance, Game, GameId, Outcome, Seat, SeatSet, Viewer};

impl Game for Santorini {
    const ID: GameId = GameId::new("santorini");
    const TITLE: &'static str = "Santorini";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const TURN_LIMIT: Option<WinReason> = Some(WinReason::TurnLimit);
    const SHOWS_ALL_THE_SAME: bool = true;

    type Options = Options;
    type Setup = Setup;
    type View = View;
    type Action = Action;
    type Fact = Fact;
    type Event = Event;
    type Refusal = Refusal;
    type WinReason = WinReason;

    fn fits_protocol_1(options: &Options) -> bool {
        options.are_in_release_1()
    }

    fn set_up(
        _rules_version: u32,
        options: &Options,
        seats: SeatSet,
        chance: &mut impl Chance,
    ) -> Self {
        let mut taken = seats.iter();
        let seats = Self::USUAL_SEATS.map(|usual| taken.next().unwrap_or(usual));
        let mut game = Self::blank(seats, options.deck);
        game.deal(options.gods, chance);
        game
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
        chance: &mut impl Chance,
        report: &mut impl FnMut(Fact),
    ) -> Result<(), Refusal> {
        if seat != self.mover() && self.step != TurnStep::Over {
            return Err(Refusal::OutOfTurn);
        }
        self.check(action)?;
        self.play(action, Some(chance), report);
        Ok(())
    }

    /// What follows Chaos's draw depends on his new card.
    fn must_come_last(&self, action: Action) -> bool {
        let mut draws = false;
        if self.step == TurnStep::Choose || !self.pile.is_empty() {
            let mut note = |Fact(event)| draws |= matches!(event, Event::Drew { .. });
            let _ = { *self }.apply(self.mover(), action, &mut NoChance, &mut note);
        }
        draws
    }

    fn default_action(&self, seat: Seat) -> Option<Action> {
        let mut actions = Vec::new();
        self.legal(seat, &mut actions);
        if self.step == TurnStep::SecondMove
            && actions.last().is_some_and(|last| *last != Action::Skip {})
        {
            // The first legal move might lead a worker that may not stop yet round in circles.
            return self.find_whole_turn(|_| true)?.first().copied();
        }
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
        let is_at_table = |god: &&God| {
            **god == God::None || self.deck.cards().contains(god) || self.position.has_card(**god)
        };
        Setup {
            seats: self.seats,
            cards: God::ALL.iter().filter(is_at_table).map(card).collect(),
        }
    }

    fn view(&self, _viewer: Viewer) -> View {
        self.to_view()
    }

    fn event(&self, fact: Fact, _viewer: Viewer) -> Event {
        fact.0
    }
}
