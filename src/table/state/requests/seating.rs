//! Coming to a table and filling its seats: `watch`, `join`, `add_bot` and `remove`.

use super::host::require_host;
use super::{Decided, require_status};
use crate::client::{Client, Membership};
use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{Done, ErrorReason, HostRequest, Name, Status};
use crate::table::state::presence::PresenceChange;
use crate::table::state::{Decision, TableState};

pub fn watch(table: &TableState, client: &Client) -> Decided {
    let limit = table.config.max_spectators;
    let has_a_place = table.seats.is_host(client.player()) || table.presence.includes(client);
    if !has_a_place && table.presence.spectators().len() >= limit {
        return Err(ErrorReason::SpectatorLimit { limit }.into());
    }
    Ok(Decision::presence(PresenceChange::Watch(client.clone())))
}

pub fn join(
    table: &TableState,
    client: &Client,
    seat: Option<Seat>,
    name: Option<Name>,
) -> Decided {
    let own = table.seats.occupants().held_by(client.player());
    if let Some(first) = own.first() {
        let seat = seat.unwrap_or(first);
        if own.contains(seat) {
            // Until the start, a name that comes with the request becomes the seat's.
            let name = name.filter(|_| table.status() == Status::Waiting);
            return Ok(sit(table, client, seat, name));
        }
        if !table.seats.is_host(client.player()) {
            return Err(ErrorReason::AlreadySeated { seat: first }.into());
        }
    }
    if table.status() == Status::Playing {
        return Err(ErrorReason::TooLateToJoin.into());
    }
    require_status(table, Status::Waiting)?;
    let seat = table.seats.free_seat(seat)?;
    let name = name.unwrap_or_else(|| match own.len() {
        0 => client.name(),
        taken => client.name().numbered(taken + 1),
    });
    Ok(sit(table, client, seat, Some(name)))
}

/// The newest connection gets all of its player's seats.
fn sit(table: &TableState, client: &Client, seat: Seat, name: Option<Name>) -> Decision {
    let player = client.player();
    let all_own = table.seats.occupants().held_by(player).with(seat);
    let seats = name.map(|name| table.seats.with_person(seat, player, name));
    Decision {
        reply: Done::seat(seat),
        seats: seats.filter(|seats| *seats != table.seats),
        ..Decision::presence(PresenceChange::Sit(client.clone(), all_own))
    }
}

/// Gives a client the place that it had, unless another connection has taken its seats meanwhile.
pub fn readmit(table: &TableState, client: &Client, membership: Membership) -> Decision {
    if table.presence.includes(client) {
        return Decision::nothing();
    }
    let seats = match membership.seated {
        true => table.seats.occupants().held_by(client.player()),
        false => SeatSet::EMPTY,
    };
    let taken = seats.intersection(table.presence.connected_seats());
    if !seats.is_empty() && taken.is_empty() {
        return Decision::presence(PresenceChange::Sit(client.clone(), seats));
    }
    Decision {
        presence: vec![
            PresenceChange::Replaced(client.clone(), taken),
            PresenceChange::Watch(client.clone()),
        ],
        ..Decision::nothing()
    }
}

pub fn add_bot(table: &TableState, client: &Client, level: Level, seat: Option<Seat>) -> Decided {
    require_host(table, client, HostRequest::AddBot)?;
    require_status(table, Status::Waiting)?;
    let seat = table.seats.free_seat(seat)?;
    Ok(Decision::seats(table.seats.with_bot(seat, level)).with_reply(Done::seat(seat)))
}

pub fn remove(table: &TableState, client: &Client, seat: Seat) -> Decided {
    require_host(table, client, HostRequest::Remove)?;
    require_status(table, Status::Waiting)?;
    if table.seats.occupants().get(seat).is_none() {
        return Err(ErrorReason::SeatEmpty { seat }.into());
    }
    Ok(Decision {
        seats: Some(table.seats.with_emptied(SeatSet::only(seat))),
        ..Decision::presence(PresenceChange::Removed(seat))
    })
}
