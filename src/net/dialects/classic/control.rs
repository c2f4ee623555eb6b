//! `START` and `STOP`.

use super::response::Fault;
use super::seating::MOMENT;
use super::visit::Visit;
use super::{Classic, Out, Purpose};
use crate::client::Responder;
use crate::games::Level;
use crate::protocol::request::{AddBot, AtSeat, AtTable};
use crate::protocol::{Failure, Request, Status};
use crate::table::Command;

const COMPANION_LEVEL: Level = Level::Easy;

impl Classic {
    pub(super) fn start(&mut self) {
        self.wants_start = true;
        self.resting = None;
    }

    /// Waits for the seats of those who have just disconnected, who would only hold the game up.
    pub(super) fn pursue_start(&mut self, out: &mut Out) {
        let Some(info) = self.visit.as_ref().and_then(|visit| visit.info.as_ref()) else {
            return;
        };
        let (table, is_waiting) = (info.table, info.status == Status::Waiting);
        if is_waiting && self.hall.expects_vacancy(table) {
            return self.rest(MOMENT);
        }
        self.wants_start = false;
        // Bots that each send START after joining have all got what they wanted.
        if !is_waiting {
            return self.play(out);
        }
        if info.occupants().count() == 1 {
            let bot = AddBot {
                table,
                level: COMPANION_LEVEL,
                seat: None,
            };
            self.ask(Request::AddBot(bot), Purpose::AddBot, out);
        }
        self.ask(Request::Start(AtTable { table }), Purpose::Start, out);
    }

    pub(super) fn note_started(&mut self) {
        if let Some(visit) = &mut self.visit {
            (visit.started_it, visit.took_part) = (true, true);
        }
    }

    pub(super) fn note_not_started(&mut self, failure: Failure, out: &mut Out) {
        if self.visit.as_ref().and_then(Visit::status) != Some(Status::Playing) {
            self.report(failure, out);
        }
    }

    pub(super) fn stop(&mut self, out: &mut Out) {
        self.wants_start = false;
        let running = self.visit.as_ref().and_then(|visit| {
            let info = visit.info.as_ref()?;
            (info.status == Status::Playing).then_some((visit, info))
        });
        let Some((visit, info)) = running else {
            return self.report(Fault::refused("no game is running"), out);
        };
        let (table, is_seated) = (visit.table, visit.sitting.is_some());
        if (is_seated || visit.started_it) && self.hall.seats_only_classics_and_bots(info) {
            // The table tells of its end in a push, so its answer is not waited for.
            self.hall
                .services
                .tables
                .send(table, Command::Close(Responder::for_server(drop)));
        } else if is_seated {
            let resign = Request::Resign(AtSeat { table, seat: None });
            self.ask(resign, Purpose::Resign, out);
        } else {
            let cause = "a game among classic clients and bots is stopped by a player or by its starter, and no other game can be";
            self.report(Fault::refused(cause), out);
        }
    }
}
