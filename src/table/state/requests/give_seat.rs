//! `give_seat`: a watcher takes over from a bot.

use super::host::{require_host_of_unrated, require_owner};
use super::{Decided, pause, require_below, require_status};
use crate::client::Client;
use crate::games::{Seat, SeatSet};
use crate::protocol::{
    Done, ErrorReason, HostRequest, LimitedAtTable, Note, NoteKind, PlayerId, Status,
};
use crate::store::Person;
use crate::table::state::presence::PresenceChange;
use crate::table::state::{Decision, TableState, watchers};

/// Each stays in the journal and in the table's list of former players.
const MAX_SEATS_GIVEN: usize = 50;

pub fn give_seat(table: &TableState, host: &Client, seat: Seat, player: PlayerId) -> Decided {
    require_host_of_unrated(table, host, HostRequest::GiveSeat)?;
    if table.status().is_over() {
        require_status(table, Status::Playing)?;
    }
    let occupants = table.seats.occupants();
    if seat.index() >= occupants.size() {
        let seats = occupants.size();
        return Err(ErrorReason::NoSuchSeat { seat, seats }.into());
    }
    let occupant = occupants.get(seat).ok_or(ErrorReason::SeatEmpty { seat })?;
    if occupants.held().minus(table.stand_ins()).contains(seat) {
        return Err(ErrorReason::PlayedByPerson { seat }.into());
    }
    if occupant.holder().is_some() && occupant.holder() == table.seats.expected_owner() {
        require_owner(table, host)?;
    }
    require_no_second_hand(table, seat, player)?;
    // Of several connections, the newest is the one that the player is looking at.
    let mut newest_first = table.presence.spectators().rev();
    let watcher = newest_first.find(|client| client.player() == player);
    let watcher = watcher.ok_or(ErrorReason::NotWatching)?;

    let person = Person::new(player, watchers::name_of(table, watcher));
    let (seats, notes) = match &table.log {
        None => (table.seats.with_person(seat, person), Vec::new()),
        Some(log) => {
            let given = log.notes().count(NoteKind::SeatGiven, None);
            require_below(given, MAX_SEATS_GIVEN, LimitedAtTable::SeatsGiven)?;
            let seats = table.seats.with_given(seat, person);
            let note = Note {
                name: seats.occupants().get(seat).map(|new| new.name().clone()),
                former_name: Some(occupant.name().clone()),
                ..Note::new(NoteKind::SeatGiven, seat)
            };
            (seats, vec![note])
        }
    };
    let own = occupants.held_by(player).union(SeatSet::only(seat));
    Ok(Decision {
        reply: Done::seat(seat),
        seats: Some(seats),
        controls: pause::with_full_clock(table, seat),
        notes,
        presence: vec![
            PresenceChange::Removed(seat),
            PresenceChange::Sit(watcher.clone(), own),
        ],
        ..Decision::nothing()
    })
}

/// Nobody gets to see two hands. And a host, who can ban, never gets to see another person's.
fn require_no_second_hand(
    table: &TableState,
    seat: Seat,
    player: PlayerId,
) -> Result<(), ErrorReason> {
    let own = || {
        table
            .seats
            .all_players()
            .filter(|(_, other, _)| *other == player)
    };
    if let Some((had, _, name)) = own().next().filter(|_| own().all(|(had, ..)| had != seat)) {
        let name = name.clone();
        return Err(ErrorReason::HadAnotherSeat { name, seat: had });
    }
    let mut all = table.seats.all_players();
    if table.seats.is_host(player) && all.any(|(had, other, _)| had == seat && other != player) {
        return Err(ErrorReason::HostCannotTakeSeat { seat });
    }
    Ok(())
}
