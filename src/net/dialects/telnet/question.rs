//! Asks before something that cannot be taken back.

use super::Telnet;
use super::replies::Purpose;
use super::screen::Screen;
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::Request;

/// A request that waits for `yes`.
pub(super) struct Question {
    purpose: Purpose,
    request: Request,
    /// Whether the table was waiting for a `yes` or `no` of its own when this was asked.
    was_offer_open: bool,
}

impl Telnet {
    pub(super) fn ask(&mut self, text: &str, purpose: Purpose, request: Request, out: &mut Out) {
        out.say(message!(out, "ask-yes-or-no", text));
        self.question = Some(Box::new(Question {
            purpose,
            request,
            was_offer_open: self.is_offer_open(),
        }));
    }

    pub(super) fn answer(&mut self, question: Question, yes: bool, out: &mut Out) {
        if self.is_offer_open() && !question.was_offer_open {
            out.say(message!(out, "offer-after-question"));
        } else if yes {
            self.request_for(question.purpose, question.request, out);
        } else {
            out.say(message!(out, "nothing-done"));
        }
    }

    fn is_offer_open(&self) -> bool {
        let board = self.table.as_ref().and_then(|table| table.board.as_ref());
        self.has_rematch_offer() || board.is_some_and(|board| board.may_answer())
    }
}
