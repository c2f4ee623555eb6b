//! Coming to a table and filling its seats: `watch`, `join` and `add_bot`.

use super::configure::require_unlocked_for;
use super::host::require_host;
use super::{Decided, playing, require_status, stand_in};
use crate::client::{Client, Membership};
use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{Done, ErrorReason, HostRequest, Name, PlayerId, Status};
use crate::store::Person;
use crate::table::state::presence::PresenceChange;
use crate::table::state::seats::Seats;
use crate::table::state::{Decision, TableState};

pub fn watch(table: &TableState, client: &Client) -> Decided {
    watch_with(table, table.seats.clone(), client)
}

/// The client watches, and `seats` replace the table's.
pub fn watch_with(table: &TableState, seats: Seats, client: &Client) -> Decided {
    require_unlocked_for(table, client)?;
    let seats = seats.with_arrival(client.player());
    let limit = table.config.max_spectators;
    let has_a_place = seats.is_host(client.player()) || table.presence.includes(client);
    if !has_a_place && table.presence.spectators().len() >= limit {
        return Err(ErrorReason::SpectatorLimit { limit }.into());
    }
    arrive(table, seats, PresenceChange::Watch(client.clone()))
}

pub fn join(
    table: &TableState,
    client: &Client,
    seat: Option<Seat>,
    name: Option<Name>,
) -> Decided {
    require_unlocked_for(table, client)?;
    let player = client.player();
    let (seats, own) = (
        table.seats.with_arrival(player),
        table.seats.occupants().held_by(player),
    );
    let person = |name: Option<Name>| Person {
        has_players_name: name.is_none(),
        ..Person::new(
            player,
            free_name(table, player, name.unwrap_or_else(|| client.name())),
        )
    };
    if let Some(first) = own.first() {
        let seat = seat.unwrap_or(first);
        if own.contains(seat) {
            // Until the start, a name that comes with the request becomes the seat's.
            let seats = match name.filter(|_| table.status() == Status::Waiting) {
                None => seats,
                name => seats.with_person(seat, person(name)),
            };
            return Ok(sit(table, seats, client)?.with_reply(Done::seat(seat)));
        }
        if !seats.is_host(player) {
            return Err(ErrorReason::AlreadySeated { seat: first }.into());
        }
    }
    if table.status() == Status::Playing {
        return Err(why_too_late(table, player).into());
    }
    require_status(table, Status::Waiting)?;
    let seat = seats.free_seat(seat)?;
    let seats = seats.with_person(seat, person(name));
    Ok(sit(table, seats, client)?.with_reply(Done::seat(seat)))
}

fn why_too_late(table: &TableState, player: PlayerId) -> ErrorReason {
    let mut former = table.seats.former_players().iter();
    let lost = former.find(|former| former.player == player && !former.resigned);
    match lost.and_then(|lost| table.seats.occupants().get(lost.seat)) {
        Some(holder) => ErrorReason::SeatGivenAway {
            name: holder.name().clone(),
        },
        None => ErrorReason::TooLateToJoin,
    }
}

/// The connection gets all that its player has in `seats`, which replace the table's.
pub fn sit(table: &TableState, seats: Seats, client: &Client) -> Decided {
    let player = client.player();
    let own = seats.occupants().held_by(player);
    let seats = (seats.with_arrival(player).with_accepted(player))
        .with_program(player, client.is_program());
    // The standings tell entrants apart by the names that they entered with.
    let seats = match table.is_in_a_tournament() {
        true => seats,
        false => seats.with_renamed(player, &free_name(table, player, client.name())),
    };
    Ok(Decision {
        notes: stand_in::returns(table, own),
        ..arrive(table, seats, PresenceChange::Sit(client.clone(), own))?
    })
}

/// A rematch starts as the last of its people arrives. A finished table's seats never change.
fn arrive(table: &TableState, seats: Seats, arrival: PresenceChange) -> Decided {
    let starts = table.status() == Status::Waiting && seats.is_an_offer();
    Ok(Decision {
        start: starts
            .then(|| playing::set_up(table, &seats).ok())
            .flatten(),
        seats: Some(seats).filter(|seats| *seats != table.seats && !table.status().is_over()),
        ..Decision::presence(arrival)
    })
}

pub fn rename(table: &TableState, client: &Client) -> Decision {
    let name = free_name(table, client.player(), client.name());
    let seats = table.seats.with_renamed(client.player(), &name);
    if seats == table.seats || table.status().is_over() || table.is_in_a_tournament() {
        return Decision::nothing();
    }
    Decision::seats(seats)
}

/// `wanted`, changed if another player has spoken under such a name. Seats are told apart later.
fn free_name(table: &TableState, player: PlayerId, wanted: Name) -> Name {
    let by_others = table.chat.lines().filter(|line| line.player != player);
    let mut spoken = by_others.map(|line| &line.from).peekable();
    if spoken.peek().is_none() {
        return wanted;
    }
    let seated = table.seats.all_players();
    let seated = seated.filter_map(|(_, other, name)| (other != player).then_some(name));
    wanted.unlike_a_bot().unlike(spoken.chain(seated))
}

/// Gives a client the place that it had, unless another connection has taken its seats meanwhile.
pub fn readmit(table: &TableState, client: &Client, membership: Membership) -> Decision {
    if table.presence.includes(client) {
        return Decision::nothing();
    }
    if table.controls.banned.contains(&client.player()) {
        return Decision::presence(PresenceChange::Banned(client.clone()));
    }
    let own = table.seats.occupants().held_by(client.player());
    let lost = membership.seen.filter(|seen| table.has_lost(seen));
    let lost = lost.map(|seen| PresenceChange::RolledBack(client.clone(), seen.seats.minus(own)));
    let mut presence = Vec::from_iter(lost);
    let seats = if membership.seated {
        own
    } else {
        SeatSet::EMPTY
    };
    let taken = seats.intersection(table.presence.connected_seats());
    if !seats.is_empty() && taken.is_empty() {
        presence.push(PresenceChange::Sit(client.clone(), seats));
    } else {
        presence.push(PresenceChange::Replaced(client.clone(), taken));
        presence.push(PresenceChange::Watch(client.clone()));
    }
    Decision {
        presence,
        ..Decision::nothing()
    }
}

pub fn add_bot(table: &TableState, client: &Client, level: Level, seat: Option<Seat>) -> Decided {
    require_host(table, client, HostRequest::AddBot)?;
    require_status(table, Status::Waiting)?;
    let seat = table.seats.free_seat(seat)?;
    Ok(Decision::seats(table.seats.with_bot(seat, level)).with_reply(Done::seat(seat)))
}
