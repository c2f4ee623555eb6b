//! Offers, accepts, declines and withdraws a rematch. The terminal stays at the finished table,
//! and can chat there, until the new game starts.

use super::CommandResult;
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::Telnet;
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::table::CurrentTable;
use crate::protocol::request::Rematch;
use crate::protocol::{Request, Status, TableId, TableInfo};

impl Telnet {
    pub fn has_rematch_offer(&self) -> bool {
        self.table
            .as_ref()
            .is_some_and(CurrentTable::has_rematch_offer)
    }

    pub(super) fn answer_rematch(&mut self, accepts: bool, out: &mut Out) -> CommandResult {
        let current = self.current_table(out)?;
        if !accepts && !current.has_rematch_offer() {
            return Err(message!(out, "no-rematch"));
        }
        let table = current.id;
        let purpose = if accepts {
            Purpose::Rematch
        } else {
            Purpose::Other
        };
        self.request_for(purpose, rematch_request(table, accepts), out);
        Ok(())
    }

    /// The others do not wait in vain. But the players of a slow game are seldom there together.
    pub fn walk_away_from_rematch(&mut self, out: &mut Out) {
        if !self.table.as_ref().is_some_and(CurrentTable::is_slow) {
            self.cancel_rematch(out);
        }
    }

    pub fn cancel_rematch(&mut self, out: &mut Out) {
        let current = self.table.as_ref();
        if let Some(current) = current.filter(|current| current.has_rematch_offer()) {
            self.request_for(Purpose::Cleanup, rematch_request(current.id, false), out);
        }
    }

    /// `info` is the table of the rematch, where this player has sat down.
    pub fn on_rematch_table(&mut self, info: &TableInfo, out: &mut Out) {
        let Some(current) = &mut self.table else {
            return;
        };
        match info.status {
            Status::Waiting => current.show_rematch_progress(info, out),
            Status::Playing => {
                out.say(message!(out, "rematch-starts"));
                self.enter_table(info.table, out);
            }
            Status::Finished | Status::Abandoned => self.unwatch(info.table, out),
        }
    }
}

fn rematch_request(table: TableId, accepts: bool) -> Request {
    Request::Rematch(Rematch {
        table,
        sit: accepts.then_some(true),
        cancel: (!accepts).then_some(true),
    })
}
