//! Sends a seat its requests, and plays its answers.

use std::time::Duration;

use serde_json::Value;

use super::plan::{Planner, Question, discard_due};
use super::response::{Code, Fault};
use super::turn::Step;
use super::visit::{Position, Sitting};
use super::{Classic, Out, Purpose, RETRY_AFTER};
use crate::games::catan::Action;
use crate::protocol::request::Act;
use crate::protocol::{Answer, Done, Request};

/// catan-web follows a bandit move with a stray `[]`. Only its coming before the next request
/// tells it from an answer, so that request is held back for this long.
const STRAY_ARRAY_WAIT: Duration = Duration::from_millis(150);

impl Classic {
    fn seat_in_play(&mut self) -> Option<(&mut Sitting, &Position)> {
        let visit = self.visit.as_mut()?;
        visit.sitting.as_mut().zip(visit.position.as_ref())
    }

    pub(super) fn play(&mut self, out: &mut Out) {
        let Some((sitting, position)) = self.seat_in_play() else {
            return;
        };
        match sitting.prompter.next(sitting.seat, position) {
            Step::Ask(question) => {
                let request = request(question, discard_due(&position.state.view, sitting.seat));
                self.draw(out);
                out.send(request);
            }
            Step::Play(actions) => {
                let (act, seq) = (act(sitting, position, &actions), position.state.seq);
                self.ask(act, Purpose::Chore(seq), out);
            }
            Step::Wait => {}
        }
    }

    pub(super) fn answer(&mut self, array: &[Value], out: &mut Out) {
        let asked = self.seat_in_play().and_then(|(sitting, position)| {
            Some((sitting.prompter.open_question()?, sitting, position))
        });
        let Some((question, sitting, position)) = asked else {
            if !array.is_empty() {
                let error = Fault::refused("no request is open: wait for a code from 100 to 104");
                out.send(error.message());
            }
            return;
        };
        let planned = Planner::new(sitting.seat, &position.setup, &position.state.view)
            .and_then(|planner| planner.answer(question, array));
        match planned {
            Ok(actions) if actions.is_empty() => self.note_answered(Ok(Done::default()), out),
            Ok(actions) => {
                let act = act(sitting, position, &actions);
                self.ask(act, Purpose::Answer, out);
            }
            Err(error) => self.reject(&error, out),
        }
    }

    pub(super) fn note_answered(&mut self, answer: Answer, out: &mut Out) {
        self.await_stray_array();
        let done = match answer {
            Ok(done) => done,
            Err(failure) => return self.refuse(&failure.into(), out),
        };
        out.send(Code::Ok.message(""));
        self.picture_is_stale = true;
        if let Some(Sitting { prompter, .. }) = self.sitting_mut() {
            prompter.note_accepted();
            if let Some(seq) = done.seq {
                prompter.note_action(seq);
            }
        }
    }

    pub(super) fn note_chore(&mut self, answered_seq: u64, answer: Answer) {
        let Some((sitting, position)) = self.seat_in_play() else {
            return;
        };
        match answer.ok().and_then(|done| done.seq) {
            Some(seq) => sitting.prompter.note_action(seq),
            // Nothing has happened that would explain it, so the same is not tried again at once.
            None if position.state.seq == answered_seq => self.rest(RETRY_AFTER),
            None => {}
        }
    }

    /// Tells of a fault of the client's, which uses up a try if a request is open.
    pub(super) fn reject(&mut self, error: &Fault, out: &mut Out) {
        out.send(error.message());
        self.await_stray_array();
        if let Some(Sitting { prompter, .. }) = self.sitting_mut()
            && prompter.open_question().is_some()
            && prompter.note_failure()
        {
            out.send(Code::TooMuchFailures.message(""));
        }
    }

    /// Tells of an error that costs no try. An open request is sent again.
    pub(super) fn refuse(&mut self, error: &Fault, out: &mut Out) {
        out.send(error.message());
        if let Some(sitting) = self.sitting_mut() {
            sitting.prompter.withdraw();
        }
    }

    fn await_stray_array(&mut self) {
        let asked = (self.sitting_mut()).and_then(|sitting| sitting.prompter.open_question());
        if asked == Some(Question::MoveBandit) {
            self.rest(STRAY_ARRAY_WAIT);
        }
    }
}

fn request(question: Question, cards_due: u8) -> Vec<u8> {
    match question {
        Question::Trade => Code::TradeRequest.message(""),
        Question::Build => Code::BuildRequest.message(""),
        Question::InitialBuild => Code::InitialBuildRequest.message(""),
        Question::MoveBandit => Code::MoveBanditRequest.message(""),
        Question::Discard => Code::DiscardResourcesRequest.message(&format!("{cards_due}.0")),
    }
}

fn act(sitting: &Sitting, position: &Position, actions: &[Action]) -> Request {
    let state = &position.state;
    Request::Act(Act::new(state.table, sitting.seat, state.seq, actions))
}
