//! Giving up seats and ending a game: `resign`, `leave`, `abort`, closing, no-shows and expiry.

use super::host::{self, require_host};
use super::{Decided, require_unfinished};
use crate::client::Client;
use crate::games::{EndReason, Match, Outcome, Seat, SeatSet};
use crate::protocol::{ErrorReason, Forfeit, HostRequest, Note, NoteKind, Status};
use crate::referee::{self, GameLog};
use crate::store::{Ending, Occupants};
use crate::table::state::presence::{PresenceChange, Role};
use crate::table::state::result::TableResult;
use crate::table::state::{Decision, Now, TableState};

/// How a game stands as it ends.
pub struct Finish<'a> {
    pub outcome: Outcome,
    pub occupants: &'a Occupants,
    pub stand_ins: SeatSet,
    pub game: Option<&'a dyn Match>,
}

impl<'a> Finish<'a> {
    pub fn new(table: &'a TableState, outcome: Outcome) -> Self {
        Self {
            outcome,
            occupants: table.seats.occupants(),
            stand_ins: table.stand_ins(),
            game: table.log.as_ref().map(GameLog::game),
        }
    }

    /// In a rated game a seat with a stand-in forfeits. Otherwise the stand-in's result is its own.
    pub fn into_result(self, table: &TableState, now: Now) -> TableResult {
        let Self {
            outcome,
            occupants,
            stand_ins,
            game,
        } = self;
        let absent = if table.settings.rated {
            stand_ins
        } else {
            SeatSet::EMPTY
        };
        TableResult::ended(Ending {
            result: referee::result(outcome, occupants, absent, game),
            at: now.timestamp,
            stand_ins,
        })
    }
}

/// Gives up one seat or all of the client's, and keeps watching.
pub fn resign(table: &TableState, client: &Client, seat: Option<Seat>, now: Now) -> Decided {
    require_unfinished(table)?;
    let own = seats_to_give_up(table, client);
    let seats = seat.map_or(own, |seat| own.intersection(SeatSet::only(seat)));
    if seats.is_empty() {
        return Err(ErrorReason::NoSeatToGiveUp.into());
    }
    Ok(give_up(table, seats, now))
}

/// Gives up any seats and the host's role, and goes. A waiting table that has no host left ends.
pub fn leave(table: &TableState, client: &Client, now: Now) -> Decision {
    let leave = PresenceChange::Leave(client.clone());
    if table.status().is_over() {
        return Decision::presence(leave);
    }
    let own = seats_to_give_up(table, client);
    let mut decision = if own.is_empty() {
        Decision::nothing()
    } else {
        give_up(table, own, now)
    };
    let seats = decision.seats.take().unwrap_or_else(|| table.seats.clone());
    let seats = host::after_leaving(table, seats, client);
    if seats.host().is_none() && table.status() == Status::Waiting {
        decision.result = call_off(table, EndReason::Aborted, now).result;
    }
    decision.seats = Some(seats).filter(|seats| *seats != table.seats);
    decision.presence.push(leave);
    decision
}

/// A watching connection gives up nothing. One that is not at the table at all may give up the
/// seats that no other holds, because programs clear their old tables without joining them.
fn seats_to_give_up(table: &TableState, client: &Client) -> SeatSet {
    let presence = &table.presence;
    let own = table.seats.occupants().held_by(client.player());
    match presence.role_of(client) {
        Some(Role::Seated) => own.intersection(presence.seats_connected_by(client)),
        Some(Role::Spectator) => SeatSet::EMPTY,
        None => own.minus(presence.connected_seats()),
    }
}

fn give_up(table: &TableState, given_up: SeatSet, now: Now) -> Decision {
    if table.status() != Status::Waiting {
        let others = table.seats.occupants().held().minus(given_up);
        let mut others_away = others.minus(table.presence.connected_seats()).iter();
        let no_show = others_away.find_map(|seat| call_off_for_no_show(table, seat, now));
        return no_show.unwrap_or_else(|| forfeit(table, given_up, None, now));
    }
    if table.seats.is_an_offer() {
        return call_off(table, EndReason::Aborted, now);
    }
    Decision {
        seats: Some(table.seats.with_emptied(given_up)),
        ..Decision::presence(PresenceChange::StandUp(given_up))
    }
}

/// These seats of a running game lose, by their own choice unless there is a `cause`.
pub fn forfeit(
    table: &TableState,
    given_up: SeatSet,
    cause: Option<Forfeit>,
    now: Now,
) -> Decision {
    let stand_up = Decision::presence(PresenceChange::StandUp(given_up));
    let seats = table.seats.with_resigned(given_up, cause);
    let note = match cause {
        None => NoteKind::Resigned,
        Some(Forfeit::Banned) => NoteKind::Banned,
        Some(Forfeit::TimedOut) => NoteKind::Forfeited,
        Some(Forfeit::StayedAway) => NoteKind::StayedAway,
    };
    let remaining = seats
        .occupants()
        .taken()
        .minus(seats.occupants().resigned());
    let outcome = Outcome {
        winners: remaining,
        reason: EndReason::Resignation,
    };
    let finish = Finish {
        occupants: seats.occupants(),
        stand_ins: table.stand_ins().minus(given_up),
        ..Finish::new(table, outcome)
    };
    let result = (remaining.len() < 2).then(|| finish.into_result(table, now));
    Decision {
        notes: given_up.iter().map(|seat| Note::new(note, seat)).collect(),
        seats: Some(seats),
        // A player whose resignation ends the game sees the end from the seat.
        ..result.map_or(stand_up, Decision::result)
    }
}

pub fn abort(table: &TableState, client: &Client, now: Now) -> Decided {
    let occupants = table.seats.occupants();
    let own = occupants.held_by(client.player());
    if !own.is_empty() && !table.yet_to_move().is_empty() {
        return close(table, now);
    }
    require_host(table, client, HostRequest::Abort)?;
    match table.status() {
        Status::Waiting => host::require_owner(table, client)?,
        Status::Playing if occupants.held() != own => return Err(ErrorReason::OthersSeated.into()),
        _ => {}
    }
    close(table, now)
}

pub fn close(table: &TableState, now: Now) -> Decided {
    require_unfinished(table)?;
    Ok(call_off(table, EndReason::Aborted, now))
}

pub fn expire_if_deserted(table: &TableState, now: Now) -> Decision {
    match table.timers.deserted_since() {
        Some(_) if !table.needs_another_server => call_off(table, EndReason::Expired, now),
        _ => Decision::nothing(),
    }
}

/// Ends a rated game with no change of rating, if `seat` has never moved in it.
pub fn call_off_for_no_show(table: &TableState, seat: Seat, now: Now) -> Option<Decision> {
    table.yet_to_move().contains(seat).then(|| {
        let finish = Finish {
            stand_ins: table.stand_ins().with(seat),
            ..Finish::new(table, Outcome::called_off(EndReason::Aborted))
        };
        Decision::result(finish.into_result(table, now))
    })
}

pub fn call_off(table: &TableState, reason: EndReason, now: Now) -> Decision {
    Decision::result(Finish::new(table, Outcome::called_off(reason)).into_result(table, now))
}
