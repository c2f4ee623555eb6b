//! Finds a connection its seat, or a table to watch.

use std::time::{Duration, Instant};

use super::current_table::{CurrentTable, OwnSeat};
use super::error::ClassicError;
use super::message::Join;
use super::prompter::Prompter;
use super::response;
use super::seat_search::SeatSearch;
use super::tables::{CreatePermit, Destination, Identity, Promise, SeatClaim};
use super::{Classic, Out, Purpose, RETRY_AFTER, Transport};
use crate::games::Game;
use crate::games::catan::{Catan, Options};
use crate::metrics::METRICS;
use crate::protocol::request::{self, AtSeat, AtTable, Create, Hello};
use crate::protocol::{
    Answer, Code, Done, ErrorReason, Failure, Json, Name, Request, Status, TableId, TableInfo,
    Welcome,
};

const WATCHER_NAME: &str = "Classic viewer";
/// Quick enough for testing a bot, and slow enough to follow on a page.
const PACE_MS: u32 = 200;
/// How often to check on work that another connection or task is doing.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a page shows the last position before it goes to the next table.
const SHOW_END_FOR: Duration = Duration::from_secs(2);

/// A `join` that has not led to a seat yet.
pub struct PendingJoin {
    join: Join,
    old_seat: Option<OldSeat>,
    promise: Option<Promise>,
    /// Classic tables that had no seat for it after all.
    refused_at: Vec<TableId>,
}

impl PendingJoin {
    /// Returns whether the `join` may go on to another table.
    fn on_refused(&mut self, table: TableId) -> bool {
        self.promise = None;
        self.refused_at.push(table);
        self.join.table.is_none()
    }
}

/// The seat that the `id` of a `join` names.
enum OldSeat {
    Searching(SeatSearch),
    Found(SeatClaim),
}

impl Classic {
    pub(super) fn join(&mut self, join: Join, out: &mut Out) {
        self.may_be_viewer = false;
        if let Some(own_seat) = self.own_seat_mut() {
            if join
                .table
                .is_some_and(|table| table != own_seat.claim.table)
            {
                let error =
                    ClassicError::refused("you have a seat at another table: send leave first");
                return self.send_error(&error, out);
            }
            own_seat.id_sent = false;
            return own_seat.prompter.close_question();
        }
        self.pause = None;
        let old_seat =
            join.id.map(
                |_| match self.tables.claim_remembered_seat(&join, self.address) {
                    Some(claim) => OldSeat::Found(claim),
                    None => self.search_old_seat(&join),
                },
            );
        self.joining = Some(PendingJoin {
            join,
            old_seat,
            promise: None,
            refused_at: Vec::new(),
        });
    }

    fn search_old_seat(&self, join: &Join) -> OldSeat {
        OldSeat::Searching(SeatSearch::begin(
            self.tables.clone(),
            join.clone(),
            self.address,
        ))
    }

    pub(super) fn leave(&mut self, out: &mut Out) {
        (self.joining, self.wants_start) = (None, false);
        if self.own_seat_mut().is_some() {
            self.leave_table(out);
        }
    }

    pub(super) fn own_seat_mut(&mut self) -> Option<&mut OwnSeat> {
        self.current.as_mut()?.own_seat.as_mut()
    }

    pub(super) fn advance_join(&mut self, out: &mut Out) {
        let Some(joining) = &mut self.joining else {
            return;
        };
        match joining.old_seat.take() {
            Some(OldSeat::Found(claim)) => return self.return_to_seat(claim, out),
            Some(OldSeat::Searching(mut search)) => match search.result() {
                None => {
                    joining.old_seat = Some(OldSeat::Searching(search));
                    return self.pause_for(POLL_INTERVAL);
                }
                Some(Ok(Some(claim))) => return self.return_to_seat(claim, out),
                Some(Ok(None)) => {}
                Some(Err(failure)) => return self.fail_request(failure, out),
            },
            None => {}
        }
        let Some(identity) = self
            .identity
            .clone()
            .filter(|identity| identity.name == joining.join.name)
        else {
            let name = joining.join.name.to_string();
            return self.hello(Some(name), None, out);
        };
        let destination = match joining.join.table {
            Some(table) => Destination::Table(table),
            None => (self.tables).table_to_join(&mut joining.promise, &joining.refused_at),
        };
        let is_named = joining.join.table.is_some();
        let here = self
            .current
            .as_ref()
            .and_then(|current| current.info.as_ref());
        match (destination, here) {
            (Destination::Table(table), Some(info)) if info.table == table => {
                if info.settings.game != Catan::ID {
                    self.leave_table(out);
                    let title = Catan::TITLE.to_owned();
                    self.fail_request(ErrorReason::WrongGame { table, title }.into(), out);
                } else if is_named || has_room(info) {
                    let claim = self.tables.reserve(table, identity, joining.promise.take());
                    self.request_seat(claim, out);
                } else if self.tables.expects_vacancy(table) {
                    // The table's next push says what became of that seat.
                    self.set_timer_at(Instant::now() + RETRY_AFTER);
                } else {
                    joining.on_refused(table);
                    self.advance_join(out);
                }
            }
            (destination, _) => self.go_to(destination, out),
        }
    }

    fn return_to_seat(&mut self, claim: SeatClaim, out: &mut Out) {
        self.leave_table(out);
        if self.identity.as_ref().map(|identity| identity.token) == Some(claim.identity.token) {
            return self.request_seat(claim, out);
        }
        self.hello(None, Some(claim.identity.token.to_string()), out);
        if let Some(joining) = &mut self.joining {
            joining.old_seat = Some(OldSeat::Found(claim));
        }
    }

    fn hello(&mut self, name: Option<String>, token: Option<String>, out: &mut Out) {
        self.request(
            Request::Hello(Hello {
                name,
                token,
                ..Hello::default()
            }),
            Purpose::Hello,
            out,
        );
    }

    fn request_seat(&mut self, claim: SeatClaim, out: &mut Out) {
        let join = request::Join {
            table: claim.table,
            seat: None,
            name: None,
        };
        self.request(Request::Join(join), Purpose::Join(claim), out);
    }

    fn go_to(&mut self, destination: Destination, out: &mut Out) {
        match destination {
            Destination::Wait => self.pause_for(POLL_INTERVAL),
            Destination::Table(table) => {
                self.leave_table(out);
                METRICS.dialects.classic_visits.inc();
                self.current = Some(CurrentTable::new(table));
                self.request(Request::Watch(AtTable { table }), Purpose::Watch, out);
            }
            Destination::Create(permit) => {
                self.leave_table(out);
                let create = Request::Create(classic_table());
                self.request(create, Purpose::Create(permit), out);
            }
        }
    }

    fn leave_table(&mut self, out: &mut Out) {
        let Some(CurrentTable {
            table, own_seat, ..
        }) = self.current.take()
        else {
            return;
        };
        if let Some(own_seat) = own_seat {
            own_seat.claim.release();
        }
        let leave = Request::Leave(AtSeat { table, seat: None });
        self.request(leave, Purpose::Leave, out);
    }

    /// A spectator at an inactive table checks regularly for an active one.
    pub(super) fn should_move_on(&mut self) -> bool {
        let wants_active_table = self.transport == Transport::WebSocket || self.wants_start;
        match &self.current {
            None => wants_active_table,
            Some(current) if current.is_over() => true,
            Some(current)
                if wants_active_table && current.own_seat.is_none() && current.is_inactive() =>
            {
                let here = current.table;
                self.set_timer_at(Instant::now() + RETRY_AFTER);
                self.tables
                    .active_table()
                    .is_some_and(|table| table != here)
            }
            Some(_) => false,
        }
    }

    pub(super) fn find_table_to_watch(&mut self, out: &mut Out) {
        if self.identity.is_none() && !std::mem::replace(&mut self.is_guest, true) {
            out.become_guest(Name::trusted(WATCHER_NAME));
        }
        self.go_to(self.tables.table_to_watch(), out);
    }

    /// catan-client ignores any response before a `game`, and takes its id from the one after.
    pub(super) fn send_id_if_due(&mut self, out: &mut Out) {
        let Some(own_seat) = self.own_seat_mut().filter(|own_seat| !own_seat.id_sent) else {
            return;
        };
        own_seat.id_sent = true;
        let id = own_seat.seat.to_string();
        self.send_game(out);
        out.send(response::Code::IdAck.message(&id));
        self.send_game(out);
    }

    pub(super) fn send_end_if_due(&mut self, out: &mut Out) {
        let Some(current) = self.current.as_mut().filter(|current| current.is_over()) else {
            return;
        };
        current.own_seat = None;
        if !std::mem::take(&mut current.end_is_unsent) || self.joining.is_some() {
            return;
        }
        if self.wants_game_messages() {
            self.send_game(out);
        }
        self.wants_start = false;
        self.pause_for(match self.transport {
            Transport::WebSocket => SHOW_END_FOR,
            // It moves on only so as not to be closed as idle once the table has left memory.
            Transport::Tcp => self.tables.service.unload_after() / 2,
        });
    }

    pub(super) fn on_welcome(&mut self, welcome: Welcome) {
        let is_held = |table| welcome.tables.iter().any(|info| info.table == table);
        self.forget_old_seat(|claim| !is_held(claim.table));
        self.identity = Some(Identity {
            player: welcome.player,
            token: welcome.token,
            name: welcome.name,
            address: self.address,
        });
    }

    /// The remembered token is out of date if the player has used another node since.
    pub(super) fn on_hello_error(&mut self, failure: Failure, out: &mut Out) {
        if failure.code == Code::BadToken
            && self.forget_old_seat(|_| true)
            && let Some(mut joining) = self.joining.take()
        {
            joining.old_seat = Some(self.search_old_seat(&joining.join));
            self.joining = Some(joining);
        } else {
            self.fail_request(failure, out);
        }
    }

    fn forget_old_seat(&mut self, is_lost: impl Fn(&SeatClaim) -> bool) -> bool {
        let is_lost =
            |old_seat: &mut OldSeat| matches!(old_seat, OldSeat::Found(claim) if is_lost(claim));
        let lost = (self.joining.as_mut()).and_then(|joining| joining.old_seat.take_if(is_lost));
        let Some(OldSeat::Found(claim)) = lost else {
            return false;
        };
        claim.release();
        true
    }

    pub(super) fn on_created(&mut self, permit: CreatePermit, done: Done) {
        if let Some(table) = done.table {
            permit.complete(table);
            self.current = Some(CurrentTable::new(table));
        }
    }

    pub(super) fn on_watch_error(&mut self, failure: Failure, out: &mut Out) {
        let Some(CurrentTable { table, .. }) = self.current.take() else {
            return self.fail_request(failure, out);
        };
        if failure.code == Code::NoSuchTable {
            self.tables.forget_table(table);
        }
        let goes_on = match &mut self.joining {
            Some(joining) => is_about_the_table(&failure) && joining.on_refused(table),
            None => failure.code == Code::NoSuchTable,
        };
        if !goes_on {
            self.fail_request(failure, out);
        }
    }

    pub(super) fn on_join_reply(&mut self, claim: SeatClaim, answer: Answer, out: &mut Out) {
        let table = claim.table;
        match answer {
            Ok(Done {
                seat: Some(seat), ..
            }) => {
                claim.confirm(seat);
                let mut current = CurrentTable::new(table);
                current.took_part = true;
                current.own_seat = Some(OwnSeat {
                    seat,
                    claim,
                    prompter: Prompter::default(),
                    id_sent: false,
                });
                (self.current, self.joining) = (Some(current), None);
            }
            Err(failure) if is_about_the_table(&failure) => {
                claim.release();
                if !(self.joining.as_mut()).is_some_and(|joining| joining.on_refused(table)) {
                    self.fail_request(failure, out);
                }
            }
            // The claim is dropped and not released, because the player may still have the seat.
            Err(failure) => self.fail_request(failure, out),
            Ok(_) => {}
        }
    }

    /// Ends a `join` or a `START` that cannot be carried out. A page goes on looking for a table.
    pub(super) fn fail_request(&mut self, failure: Failure, out: &mut Out) {
        let was_asked_for = self.joining.take().is_some() | std::mem::take(&mut self.wants_start);
        if was_asked_for {
            self.send_error_unless_viewer(failure, out);
        }
        self.pause_for(RETRY_AFTER);
    }
}

/// Whether another table may do better. One that is forbidden is locked, or has banned the player.
fn is_about_the_table(failure: &Failure) -> bool {
    use Code::{Forbidden, NoSuchTable, TableFull, WrongStatus};
    matches!(
        failure.code,
        Forbidden | NoSuchTable | TableFull | WrongStatus
    )
}

fn has_room(info: &TableInfo) -> bool {
    info.status == Status::Waiting && info.seats.iter().any(Option::is_none)
}

fn classic_table() -> Create {
    let options = Options {
        roads_cross: true,
        open_hands: true,
        ..Options::default()
    };
    Create {
        options: Some(Json::of(&options)),
        anyone_starts: Some(true),
        pace_ms: Some(PACE_MS),
        ..Create::with_defaults(Catan::ID)
    }
}
