//! Giving up seats and calling a game off: `resign`, `leave`, `abort`, closing and expiry.

use super::host::{self, require_host};
use super::{Decided, require_unfinished};
use crate::client::Client;
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::{ErrorReason, HostRequest, Status};
use crate::table::state::presence::PresenceChange;
use crate::table::state::result::TableResult;
use crate::table::state::{Decision, Now, TableState};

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
    let mut decision = give_up(table, seats_to_give_up(table, client), now);
    let seats = decision.seats.take().unwrap_or_else(|| table.seats.clone());
    let seats = host::after_leaving(table, seats, client);
    if seats.host().is_none() && table.status() == Status::Waiting {
        decision.result = Some(called_off(table, EndReason::Aborted, now));
    }
    decision.seats = Some(seats).filter(|seats| *seats != table.seats);
    decision.presence.push(leave);
    decision
}

/// A connection that was replaced cannot give up the seats of the one that replaced it.
fn seats_to_give_up(table: &TableState, client: &Client) -> SeatSet {
    let presence = &table.presence;
    let connected_by_others = presence
        .connected_seats()
        .minus(presence.seats_connected_by(client));
    table
        .seats
        .occupants()
        .held_by(client.player())
        .minus(connected_by_others)
}

fn give_up(table: &TableState, given_up: SeatSet, now: Now) -> Decision {
    let stand_up = Decision::presence(PresenceChange::StandUp(given_up));
    if table.status() == Status::Waiting {
        return Decision {
            seats: Some(table.seats.with_emptied(given_up)),
            ..stand_up
        };
    }
    let seats = table.seats.with_resigned(given_up);
    let stand_ins = table.presence.stand_ins();
    let result = TableResult::after_resignation(seats.not_resigned(), stand_ins, now);
    Decision {
        seats: Some(seats),
        // A player whose resignation ends the game sees the end from the seat.
        ..result.map_or(stand_up, Decision::result)
    }
}

pub fn abort(table: &TableState, client: &Client, now: Now) -> Decided {
    require_host(table, client, HostRequest::Abort)?;
    let occupants = table.seats.occupants();
    let others = occupants.held().minus(occupants.held_by(client.player()));
    if table.status() == Status::Playing && !others.is_empty() {
        return Err(ErrorReason::OthersSeated.into());
    }
    close(table, now)
}

pub fn close(table: &TableState, now: Now) -> Decided {
    require_unfinished(table)?;
    Ok(Decision::result(called_off(table, EndReason::Aborted, now)))
}

pub fn expire_if_deserted(table: &TableState, now: Now) -> Decision {
    match table.deserted_since() {
        Some(_) => Decision::result(called_off(table, EndReason::Expired, now)),
        None => Decision::nothing(),
    }
}

fn called_off(table: &TableState, reason: EndReason, now: Now) -> TableResult {
    TableResult::called_off(reason, table.presence.stand_ins(), now)
}
