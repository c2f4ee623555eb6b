//! Leads a seat through the original's steps: which request is next, and what is played for it.

use super::plan::{Planner, Question, discard_due};
use super::position::Position;
use crate::games::Seat;
use crate::games::catan::{Action, Hand, Phase, View};

const TRIES_TO_TRADE_OR_BUILD: u8 = 3;
const TRIES_FOR_A_FORCED_MOVE: u8 = 50;

pub enum NextMove {
    Ask(Question),
    Play(Vec<Action>),
    Wait,
}

/// One question at one point of the game, however often it is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Prompt {
    question: Question,
    turn: u16,
    /// Tells the two rounds of setup apart.
    roads: usize,
}

#[derive(Default)]
pub struct Prompter {
    prompt: Option<Prompt>,
    is_open: bool,
    failures: u8,
    traded_in_turn: Option<u16>,
    /// The `seq` that the seat's last action led to.
    last_action_seq: u64,
}

impl Prompter {
    pub fn open_question(&self) -> Option<Question> {
        let prompt = self.prompt.filter(|_| self.is_open)?;
        Some(prompt.question)
    }

    pub fn has_seen(&self, seq: u64) -> bool {
        seq >= self.last_action_seq
    }

    pub fn record_action(&mut self, seq: u64) {
        self.last_action_seq = seq;
    }

    /// Closes the open question, so that `next` asks it again if it is still due.
    pub fn close_question(&mut self) {
        self.is_open = false;
    }

    pub fn record_accepted(&mut self) {
        if let Some(done) = self.prompt.take()
            && done.question == Question::Trade
        {
            self.traded_in_turn = Some(done.turn);
        }
        self.close_question();
    }

    /// Returns whether that was the last try.
    pub fn record_failure(&mut self) -> bool {
        self.close_question();
        self.failures = self.failures.saturating_add(1);
        self.is_out_of_tries()
    }

    fn is_out_of_tries(&self) -> bool {
        match self.prompt.map(|prompt| prompt.question) {
            Some(Question::Trade | Question::Build) => self.failures >= TRIES_TO_TRADE_OR_BUILD,
            _ => self.failures >= TRIES_FOR_A_FORCED_MOVE,
        }
    }

    pub fn next(&mut self, seat: Seat, position: &Position) -> NextMove {
        let state = &position.state;
        let is_decline = |action: &&Action| matches!(action, Action::Decline { .. });
        if let Some(decline) = state.legal.iter().find(is_decline) {
            return NextMove::Play(vec![*decline]);
        }
        let is_due = state.due.contains(seat);
        let prompt = self.prompt_in(&state.view, seat).filter(|_| is_due);
        if prompt != self.prompt {
            (self.prompt, self.is_open, self.failures) = (prompt, false, 0);
        }
        match prompt.map(|prompt| prompt.question) {
            None if is_due => default_move(seat, position),
            None => NextMove::Wait,
            Some(Question::Trade) if self.is_out_of_tries() => {
                self.record_accepted();
                self.next(seat, position)
            }
            Some(_) if self.is_out_of_tries() => default_move(seat, position),
            Some(_) if std::mem::replace(&mut self.is_open, true) => NextMove::Wait,
            Some(question) => NextMove::Ask(question),
        }
    }

    fn prompt_in(&self, view: &View, seat: Seat) -> Option<Prompt> {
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
        Some(Prompt {
            question,
            turn: view.turn,
            roads: player.roads.len(),
        })
    }
}

/// Rolls, ends the turn, or makes a forced move, as for a seat whose time is up.
fn default_move(seat: Seat, position: &Position) -> NextMove {
    let view = &position.state.view;
    let planner = Planner::new(seat, &position.setup, view).ok();
    let action = planner.and_then(|planner| planner.default_action());
    action.map_or(NextMove::Wait, |action| NextMove::Play(vec![action]))
}
