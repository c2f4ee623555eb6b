//! Finding, creating and entering tables.

use super::CommandResult;
use crate::games::text::message;
use crate::games::{GameId, Level};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::command::TableRef;
use crate::net::dialects::telnet::command::words;
use crate::net::dialects::telnet::replies::{AfterCreate, Purpose};
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::settings::NewTable;
use crate::net::dialects::telnet::table::CurrentTable;
use crate::net::dialects::telnet::{QuickMatch, Telnet};
use crate::protocol::request::{AtSeat, AtTable, Join, Leaderboard, Quick, Remove};
use crate::protocol::{Request, Status, TableId};

pub const DEFAULT_LEVEL: Level = Level::Easy;

impl Telnet {
    pub(super) fn request_page(&mut self, request: Request, is_first: bool, out: &mut Out) {
        let game = match &request {
            Request::List(list) => list.game,
            _ => None,
        };
        self.request_for(Purpose::Page { is_first, game }, request, out);
    }

    /// Of every game, unless one is named.
    pub(super) fn request_leaderboards(
        &mut self,
        only: Option<GameId>,
        of_programs: bool,
        out: &mut Out,
    ) {
        for game in self.games.clone().iter().map(|game| game.id()) {
            if only.is_none_or(|only| only == game) {
                let (purpose, programs) = match of_programs {
                    true => (Purpose::RankPrograms, Some(true)),
                    false => (Purpose::Other, None),
                };
                self.request_for(
                    purpose,
                    Request::Leaderboard(Leaderboard { game, programs }),
                    out,
                );
            }
        }
    }

    pub(super) fn create(&mut self, mut table: NewTable, start: bool, out: &mut Out) {
        // Against bots alone, nobody minds a move that is taken back.
        table.create.undo = table.create.undo.or(start.then_some(true));
        let game = self.games.get(table.create.game);
        let default_seats = game.map_or(0, |game| game.default_seats());
        let plan = AfterCreate {
            level: table.level.or(start.then_some(DEFAULT_LEVEL)),
            seats: table.create.seats.unwrap_or(default_seats),
            start,
        };
        self.request_for(Purpose::Create(plan), Request::Create(table.create), out);
    }

    pub(super) fn quick(&mut self, wanted: QuickMatch, out: &mut Out) -> CommandResult {
        if self.is_playing() {
            return Err(message!(out, "quick-in-game"));
        }
        let quick = Quick {
            game: Some(wanted.game),
            seats: wanted.seats,
            cancel: None,
        };
        self.request_for(Purpose::QuickMatch(wanted), Request::Quick(quick), out);
        Ok(())
    }

    pub(super) fn cancel_quick_match(&mut self, out: &mut Out) {
        if self.quick_match.take().is_some() {
            self.reminder_at = None;
            let cancel = Quick {
                cancel: Some(true),
                ..Quick::default()
            };
            self.request_for(Purpose::Cleanup, Request::Quick(cancel), out);
        }
    }

    /// The table that follows `verb`, or else the current one.
    pub(super) fn find_table(
        &self,
        verb: &str,
        typed: Option<TableRef>,
        out: &Out,
    ) -> Result<TableId, String> {
        let verb = words::typed(verb, out.language());
        match typed {
            Some(TableRef::Id(table)) => Ok(table),
            Some(TableRef::Listed(number)) => {
                (self.list.get(number)).ok_or_else(|| message!(out, "not-in-list"))
            }
            None => (self.table.as_ref().map(|table| table.id))
                .ok_or_else(|| message!(out, "name-a-table", verb)),
        }
    }

    pub fn join(&mut self, table: TableId, out: &mut Out) {
        let (seat, name) = (None, None);
        let join = Request::Join(Join { table, seat, name });
        self.request_for(Purpose::Enter(table), join, out);
    }

    pub(super) fn watch(&mut self, table: TableId, out: &mut Out) {
        let watch = Request::Watch(AtTable { table });
        self.request_for(Purpose::Enter(table), watch, out);
    }

    /// Starts afresh even at the current table, because the server sends it and its game again.
    pub fn enter_table(&mut self, id: TableId, out: &mut Out) {
        self.cancel_quick_match(out);
        if let Some(current) = self.table.as_ref().filter(|table| table.id != id) {
            if !current.is_rematch(id) {
                self.walk_away_from_rematch(out);
            }
            self.leave_current_table(out);
        }
        self.other_tables.retain(|other| *other != id);
        let games = self.games.clone();
        self.table = self.player().map(|me| CurrentTable::new(id, me, games));
    }

    /// Keeps a seat in a running game, which only a typed `leave` or `resign` gives up.
    pub fn leave_current_table(&mut self, out: &mut Out) {
        let Some(current) = self.table.take() else {
            return;
        };
        let (table, seats) = (current.id, current.own_seats());
        match current.status() {
            _ if current.is_seated_in_game() || current.keeps_waiting_seat() => {
                self.keep_seat(&current, &message!(out, "other-seat-kept"), out)
            }
            // The invitation goes on working, and no game starts with an absent player.
            Some(Status::Waiting) if current.is_owner() => {
                for seat in seats.iter() {
                    self.request_for(
                        Purpose::Cleanup,
                        Request::Remove(Remove::seat(table, seat)),
                        out,
                    );
                }
                out.say(message!(out, "other-table-open", table));
            }
            Some(Status::Waiting) if !seats.is_empty() => {
                out.say(message!(out, "other-seat-free"));
                let leave = Request::Leave(AtSeat { table, seat: None });
                return self.request_for(Purpose::Cleanup, leave, out);
            }
            _ => {}
        }
        self.unwatch(table, out);
    }

    /// A typed `unwatch`, which keeps any seat.
    pub(super) fn stop_watching(&mut self, out: &mut Out) {
        self.walk_away_from_rematch(out);
        let Some(current) = self.table.take() else {
            return;
        };
        out.say(message!(out, "unwatched"));
        if !current.own_seats().is_empty() && !current.status().is_some_and(Status::is_over) {
            self.keep_seat(&current, &message!(out, "seat-kept"), out);
        }
        self.unwatch(current.id, out);
    }

    fn keep_seat(&mut self, table: &CurrentTable, notice: &str, out: &mut Out) {
        self.other_tables.push(table.id);
        out.say(format!(
            "{notice} {}",
            table.while_you_are_away(out.language())
        ));
        out.say(message!(out, "go-back", table = table.id));
    }

    pub(super) fn unwatch(&mut self, table: TableId, out: &mut Out) {
        self.request_for(Purpose::Cleanup, Request::Unwatch(AtTable { table }), out);
    }
}
