//! Leads a seat through the original's steps: which request is next, and what is done unasked.

use super::plan::{Planner, Question, discard_due};
use super::visit::Position;
use crate::games::Seat;
use crate::games::catan::{Action, Hand, Phase, View};

const TRIES_TO_TRADE_OR_BUILD: u8 = 3;
const TRIES_AT_A_DUTY: u8 = 50;

pub enum Step {
    Ask(Question),
    Play(Vec<Action>),
    Wait,
}

/// One question at one point of the game, however often it is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Occasion {
    question: Question,
    turn: u16,
    /// Tells the two rounds of setup apart.
    roads: usize,
}

#[derive(Default)]
pub struct Prompter {
    occasion: Option<Occasion>,
    is_open: bool,
    failures: u8,
    traded_in_turn: Option<u16>,
    /// The `seq` that the seat's last action led to.
    acted: u64,
}

impl Prompter {
    pub fn open_question(&self) -> Option<Question> {
        let occasion = self.occasion.filter(|_| self.is_open)?;
        Some(occasion.question)
    }

    pub fn has_seen(&self, seq: u64) -> bool {
        seq >= self.acted
    }

    pub fn note_action(&mut self, seq: u64) {
        self.acted = seq;
    }

    /// Takes the open question back, so that `next` asks it anew if it is still due.
    pub fn withdraw(&mut self) {
        self.is_open = false;
    }

    pub fn note_accepted(&mut self) {
        if let Some(done) = self.occasion.take()
            && done.question == Question::Trade
        {
            self.traded_in_turn = Some(done.turn);
        }
        self.withdraw();
    }

    /// Returns whether that was the last try.
    pub fn note_failure(&mut self) -> bool {
        self.withdraw();
        self.failures = self.failures.saturating_add(1);
        self.is_out_of_tries()
    }

    fn is_out_of_tries(&self) -> bool {
        match self.occasion.map(|occasion| occasion.question) {
            Some(Question::Trade | Question::Build) => self.failures >= TRIES_TO_TRADE_OR_BUILD,
            _ => self.failures >= TRIES_AT_A_DUTY,
        }
    }

    pub fn next(&mut self, seat: Seat, position: &Position) -> Step {
        let state = &position.state;
        let is_decline = |action: &&Action| matches!(action, Action::Decline { .. });
        if let Some(decline) = state.legal.iter().find(is_decline) {
            return Step::Play(vec![*decline]);
        }
        let is_due = state.due.contains(seat);
        let occasion = self.occasion_in(&state.view, seat).filter(|_| is_due);
        if occasion != self.occasion {
            (self.occasion, self.is_open, self.failures) = (occasion, false, 0);
        }
        match occasion.map(|occasion| occasion.question) {
            None if is_due => by_default(seat, position),
            None => Step::Wait,
            Some(Question::Trade) if self.is_out_of_tries() => {
                self.note_accepted();
                self.next(seat, position)
            }
            Some(_) if self.is_out_of_tries() => by_default(seat, position),
            Some(_) if std::mem::replace(&mut self.is_open, true) => Step::Wait,
            Some(question) => Step::Ask(question),
        }
    }

    fn occasion_in(&self, view: &View, seat: Seat) -> Option<Occasion> {
        let player = view.player(seat)?;
        let hand = player.hand?;
        let may_trade = self.traded_in_turn != Some(view.turn)
            && (hand.iter()).any(|(resource, count)| count >= player.rates.count(resource));
        // Whoever can pay for a village can pay for a street.
        let may_build = [Hand::ROAD, Hand::CITY, Hand::DEVELOPMENT_CARD]
            .into_iter()
            .any(|cost| hand.covers(cost));
        let question = match view.phase {
            Phase::SetupSettlement => Question::InitialBuild,
            Phase::Discard if discard_due(view, seat) > 0 => Question::Discard,
            Phase::Robber => Question::MoveBandit,
            Phase::Main if may_trade => Question::Trade,
            Phase::Main if may_build => Question::Build,
            _ => return None,
        };
        Some(Occasion {
            question,
            turn: view.turn,
            roads: player.roads.len(),
        })
    }
}

/// Rolls, ends the turn, or does a duty as it is done for a seat whose time is up.
fn by_default(seat: Seat, position: &Position) -> Step {
    let view = &position.state.view;
    let planner = Planner::new(seat, &position.setup, view).ok();
    let action = planner.and_then(|planner| planner.default_action());
    action.map_or(Step::Wait, |action| Step::Play(vec![action]))
}
