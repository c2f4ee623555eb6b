//! Seats that are given to players who have not come by themselves: available bots that a host
//! adds, and a tournament's entrants.

use super::host::require_host;
use super::{Decided, require_status, seating};
use crate::client::Client;
use crate::games::SeatSet;
use crate::protocol::{Done, ErrorReason, HostRequest, Status};
use crate::store::Person;
use crate::table::AddedBot;
use crate::table::state::{Decision, TableState};

pub fn add_bot(table: &TableState, host: &Client, added: AddedBot) -> Decided {
    require_host(table, host, HostRequest::AddBot)?;
    require_status(table, Status::Waiting)?;
    let (player, name) = (added.bot.player, added.bot.name);
    if !added.bot.games.contains(&table.settings.game) || table.controls.banned.contains(&player) {
        return Err(ErrorReason::BotUnavailable.into());
    }
    // With two seats it would see two hands.
    if !table.seats.occupants().seats_of(player).is_empty() {
        return Err(ErrorReason::BotSeated { name }.into());
    }
    if added.bot.free == 0 {
        return Err(ErrorReason::BotBusy { name }.into());
    }
    let seat = table.seats.free_seat(added.seat)?;
    let person = Person {
        is_program: added.is_program,
        was_added: true,
        ..Person::new(player, name)
    };
    Ok(Decision::seats(table.seats.with_person(seat, person)).with_reply(Done::seat(seat)))
}

/// The seats whose players the table keeps inviting.
pub fn awaited_seats(table: &TableState) -> SeatSet {
    let occupants = table.seats.occupants();
    let invited = match table.status() {
        Status::Finished | Status::Abandoned => return SeatSet::EMPTY,
        _ if table.is_broken() => return SeatSet::EMPTY,
        _ if !table.is_in_a_tournament() => occupants.added(),
        // Nobody sits through a slow game, but programs must learn of their turns.
        _ if table.settings.is_slow() => {
            (occupants.seats_where(|occupant| occupant.is_program())).union(table.without_a_move())
        }
        _ => occupants.taken(),
    };
    match invited {
        SeatSet::EMPTY => invited,
        _ => (invited.intersection(occupants.held())).minus(table.presence.connected_seats()),
    }
}

/// The reply has a seat only if the client has taken it.
pub fn accept(table: &TableState, client: &Client) -> Decided {
    let own = table.seats.occupants().held_by(client.player());
    match own.intersection(awaited_seats(table)).first() {
        Some(seat) => seating::join(table, client, Some(seat), None),
        None => Ok(Decision::nothing()),
    }
}
