//! Says how the offer of a rematch stands.

use super::CurrentTable;
use crate::games::SeatSet;
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::names;
use crate::net::dialects::telnet::screen::Screen;
use crate::protocol::{PlayerId, TableId, TableInfo};

impl CurrentTable {
    pub fn has_rematch_offer(&self) -> bool {
        let is_offered = self
            .info
            .as_ref()
            .is_some_and(|info| info.rematch.is_some());
        self.has_played() && (is_offered || self.accepted_rematch.is_some())
    }

    pub fn is_rematch(&self, table: TableId) -> bool {
        let offered = self.info.as_ref().and_then(|info| info.rematch);
        [offered, self.accepted_rematch].contains(&Some(table))
    }

    /// `info` is this finished table, whose `rematch` has changed.
    pub(super) fn show_rematch_offer(&mut self, info: &TableInfo, out: &mut Out) {
        if !self.has_played() {
            return;
        }
        if info.rematch.is_none() {
            (self.accepted_rematch, self.rematch_waits_for) = (None, SeatSet::EMPTY);
            let who = info
                .rematch_cancelled_by
                .and_then(|player| name_of(info, player, out.language()));
            let what = match who {
                Some(who) => message!(out, "rematch-called-off", who),
                None => message!(out, "rematch-lapsed"),
            };
            out.say(message!(out, "rematch-another", what));
        } else if info.rematch_by != Some(self.me) {
            let who = info
                .rematch_by
                .and_then(|player| name_of(info, player, out.language()));
            out.say(match who {
                Some(who) => message!(out, "rematch-offered-by", who),
                None => message!(out, "rematch-offered"),
            });
        }
    }

    /// For a player who comes to a finished table that has a rematch.
    pub(super) fn show_open_rematch_offer(&mut self, info: &TableInfo, out: &mut Out) {
        if info.rematch_by == Some(self.me) {
            out.say(message!(out, "rematch-own"));
        } else {
            self.show_rematch_offer(info, out);
        }
    }

    /// `rematch` is the new table, which has not started.
    pub fn show_rematch_progress(&mut self, rematch: &TableInfo, out: &mut Out) {
        let kept = rematch.occupants().filter(|seat| seat.kept);
        let kept: SeatSet = kept.map(|seat| seat.seat).collect();
        if std::mem::replace(&mut self.rematch_waits_for, kept) != kept && !kept.is_empty() {
            let names = names::list(
                &names::by_seat(rematch, out.language()),
                kept,
                out.language(),
            );
            out.say(message!(out, "rematch-waits", names, table = rematch.table));
        }
    }
}

fn name_of(info: &TableInfo, player: PlayerId, language: Language) -> Option<String> {
    let seat = info.occupants().find(|seat| seat.player == Some(player))?;
    Some(names::by_seat(info, language)[seat.seat.index()].clone())
}
