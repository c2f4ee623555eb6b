//! `START` and `STOP`.

use super::current_table::CurrentTable;
use super::error::ClassicError;
use super::seating::POLL_INTERVAL;
use super::{Classic, Out, Purpose};
use crate::games::Level;
use crate::protocol::request::{AddBot, AtSeat, AtTable};
use crate::protocol::{Failure, Request, Status};

const OPPONENT_LEVEL: Level = Level::Easy;

impl Classic {
    pub(super) fn start(&mut self) {
        self.wants_start = true;
        self.pause = None;
    }

    /// Waits for the seats of those who have just disconnected, who would only hold the game up.
    pub(super) fn advance_start(&mut self, out: &mut Out) {
        let Some(info) = self
            .current
            .as_ref()
            .and_then(|current| current.info.as_ref())
        else {
            return;
        };
        let (table, is_waiting) = (info.table, info.status == Status::Waiting);
        if is_waiting && self.tables.expects_vacancy(table) {
            return self.pause_for(POLL_INTERVAL);
        }
        self.wants_start = false;
        // Bots that each send START after joining have all got what they wanted.
        if !is_waiting {
            return self.play(out);
        }
        if info.occupants().count() == 1 {
            let bot = AddBot::built_in(table, OPPONENT_LEVEL);
            self.request(Request::AddBot(bot), Purpose::AddBot, out);
        }
        self.request(Request::Start(AtTable { table }), Purpose::Start, out);
    }

    pub(super) fn on_started(&mut self) {
        if let Some(current) = &mut self.current {
            (current.started_game, current.took_part) = (true, true);
        }
    }

    pub(super) fn on_start_error(&mut self, failure: Failure, out: &mut Out) {
        if self.current.as_ref().and_then(CurrentTable::status) != Some(Status::Playing) {
            self.send_error_unless_viewer(failure, out);
        }
    }

    pub(super) fn stop(&mut self, out: &mut Out) {
        self.wants_start = false;
        let running = self.current.as_ref().and_then(|current| {
            let info = current.info.as_ref()?;
            (info.status == Status::Playing).then_some((current, info))
        });
        let Some((current, info)) = running else {
            return self.send_error_unless_viewer(ClassicError::refused("no game is running"), out);
        };
        let (table, is_seated) = (current.table, current.own_seat.is_some());
        if (is_seated || current.started_game) && self.tables.seats_only_classics_and_bots(info) {
            self.tables.service.stop_game(table);
        } else if is_seated {
            let resign = Request::Resign(AtSeat { table, seat: None });
            self.request(resign, Purpose::Resign, out);
        } else {
            let cause = "a game among classic clients and bots is stopped by a player or by its starter, and no other game can be";
            self.send_error_unless_viewer(ClassicError::refused(cause), out);
        }
    }
}
