//! Sends a seat its requests, and plays its answers.

use std::time::Duration;

use serde_json::Value;

use super::current_table::{CurrentTable, OwnSeat};
use super::error::ClassicError;
use super::plan::{Planner, Question, discard_due};
use super::position::Position;
use super::prompter::NextMove;
use super::response::Code;
use super::{Classic, Out, Purpose, RETRY_AFTER};
use crate::games::catan::Action;
use crate::protocol::request::Act;
use crate::protocol::{Answer, Done, Request};

/// catan-web follows a bandit move with a stray `[]`. Only its coming before the next request
/// tells it from an answer, so that request is held back for this long.
const STRAY_ARRAY_WAIT: Duration = Duration::from_millis(150);

impl Classic {
    fn seat_in_play(&mut self) -> Option<(&mut OwnSeat, &Position)> {
        let current = self.current.as_mut()?;
        current.own_seat.as_mut().zip(current.position.as_deref())
    }

    pub(super) fn play(&mut self, out: &mut Out) {
        // Each answer would be refused, and the client asked again at once.
        if self
            .current
            .as_ref()
            .is_some_and(CurrentTable::is_paused_by_host)
        {
            return;
        }
        let Some((own_seat, position)) = self.seat_in_play() else {
            return;
        };
        match own_seat.prompter.next(own_seat.seat, position) {
            NextMove::Ask(question) => {
                let request =
                    question_message(question, discard_due(&position.state.view, own_seat.seat));
                self.send_game(out);
                out.send(request);
            }
            NextMove::Play(actions) => {
                let (act, seq) = (act(own_seat, position, &actions), position.state.seq);
                self.request(act, Purpose::AutoPlay(seq), out);
            }
            NextMove::Wait => {}
        }
    }

    pub(super) fn answer(&mut self, array: &[Value], out: &mut Out) {
        let asked = self.seat_in_play().and_then(|(own_seat, position)| {
            Some((own_seat.prompter.open_question()?, own_seat, position))
        });
        let Some((question, own_seat, position)) = asked else {
            if !array.is_empty() {
                let error =
                    ClassicError::refused("no request is open: wait for a code from 100 to 104");
                out.send(error.message());
            }
            return;
        };
        let planned = Planner::new(own_seat.seat, &position.setup, &position.state.view)
            .and_then(|planner| planner.answer(question, array));
        match planned {
            Ok(actions) if actions.is_empty() => self.on_answer_reply(Ok(Done::default()), out),
            Ok(actions) => {
                let act = act(own_seat, position, &actions);
                self.request(act, Purpose::Answer, out);
            }
            Err(error) => self.send_error_and_use_a_try(&error, out),
        }
    }

    pub(super) fn on_answer_reply(&mut self, answer: Answer, out: &mut Out) {
        self.await_stray_array();
        let done = match answer {
            Ok(done) => done,
            Err(failure) => return self.send_error(&failure.into(), out),
        };
        out.send(Code::Ok.message(""));
        self.game_is_stale = true;
        if let Some(OwnSeat { prompter, .. }) = self.own_seat_mut() {
            prompter.record_accepted();
            if let Some(seq) = done.seq {
                prompter.record_action(seq);
            }
        }
    }

    pub(super) fn on_auto_play_reply(&mut self, answered_seq: u64, answer: Answer) {
        let Some((own_seat, position)) = self.seat_in_play() else {
            return;
        };
        match answer.ok().and_then(|done| done.seq) {
            Some(seq) => own_seat.prompter.record_action(seq),
            // The state has not changed, so an immediate retry would fail again.
            None if position.state.seq == answered_seq => self.pause_for(RETRY_AFTER),
            None => {}
        }
    }

    /// For the client's mistakes. Only an open request has tries.
    pub(super) fn send_error_and_use_a_try(&mut self, error: &ClassicError, out: &mut Out) {
        out.send(error.message());
        self.await_stray_array();
        if let Some(OwnSeat { prompter, .. }) = self.own_seat_mut()
            && prompter.open_question().is_some()
            && prompter.record_failure()
        {
            out.send(Code::TooMuchFailures.message(""));
        }
    }

    /// Sends an error that costs no try. An open request is sent again.
    pub(super) fn send_error(&mut self, error: &ClassicError, out: &mut Out) {
        out.send(error.message());
        if let Some(own_seat) = self.own_seat_mut() {
            own_seat.prompter.close_question();
        }
    }

    fn await_stray_array(&mut self) {
        let asked = (self.own_seat_mut()).and_then(|own_seat| own_seat.prompter.open_question());
        if asked == Some(Question::MoveBandit) {
            self.pause_for(STRAY_ARRAY_WAIT);
        }
    }
}

fn question_message(question: Question, cards_due: u8) -> Vec<u8> {
    match question {
        Question::Trade => Code::TradeRequest.message(""),
        Question::Build => Code::BuildRequest.message(""),
        Question::InitialBuild => Code::InitialBuildRequest.message(""),
        Question::MoveBandit => Code::MoveBanditRequest.message(""),
        Question::Discard => Code::DiscardResourcesRequest.message(&format!("{cards_due}.0")),
    }
}

fn act(own_seat: &OwnSeat, position: &Position, actions: &[Action]) -> Request {
    let state = &position.state;
    Request::Act(Act::new(state.table, own_seat.seat, state.seq, actions))
}
