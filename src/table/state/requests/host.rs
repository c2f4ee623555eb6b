//! What only the host may do, and who hosts next.

use crate::client::Client;
use crate::protocol::{ErrorReason, HostRequest, PlayerId, Status};
use crate::table::state::seats::Seats;
use crate::table::state::{Decision, TableState};

pub fn require_host(
    table: &TableState,
    client: &Client,
    request: HostRequest,
) -> Result<(), ErrorReason> {
    let open_to_all = table.settings.anyone_starts
        && matches!(request, HostRequest::Start | HostRequest::AddBot)
        && table.presence.includes(client);
    if open_to_all || table.seats.is_host(client.player()) {
        return Ok(());
    }
    Err(ErrorReason::HostOnly { request })
}

/// A rated game's host is only its first player, and has no tools that the others lack.
pub fn require_host_of_unrated(
    table: &TableState,
    client: &Client,
    request: HostRequest,
) -> Result<(), ErrorReason> {
    if table.settings.rated {
        return Err(ErrorReason::RatedGame { request });
    }
    require_host(table, client, request)
}

/// A host who only stands in for the owner cannot shut the owner out, or change their table.
pub fn require_owner(table: &TableState, client: &Client) -> Result<(), ErrorReason> {
    match table.seats.expected_owner() {
        Some(owner) if owner != client.player() => Err(ErrorReason::OwnerOnly),
        _ => Ok(()),
    }
}

/// Who would take over, while the host of an unfinished table is not connected to it.
pub fn replacement_for_absent_host(table: &TableState) -> Option<PlayerId> {
    // In a slow game everyone is away most of the time.
    let is_needed = !table.status().is_over() && !table.settings.is_slow();
    let host = table.seats.host().filter(|_| is_needed)?;
    let replacement = successor_present(table, host)?;
    let is_absent = table.people().all(|client| client.player() != host);
    is_absent.then_some(replacement)
}

pub fn pass_on(table: &TableState) -> Decision {
    Decision::seats(table.seats.with_host(replacement_for_absent_host(table)))
}

/// `seats`, with the host's role passed on if `leaver` takes it away from the table.
pub fn after_leaving(table: &TableState, seats: Seats, leaver: &Client) -> Seats {
    let player = leaver.player();
    let has_another_connection = || {
        table
            .people()
            .any(|other| other != leaver && other.player() == player)
    };
    let keeps_a_seat = !seats.occupants().held_by(player).is_empty();
    if has_another_connection() || keeps_a_seat {
        return seats;
    }
    let seats = seats.with_departure(player);
    if !seats.is_host(player) {
        return seats;
    }
    let owner = seats
        .expected_owner()
        .filter(|_| table.status() == Status::Waiting);
    let any_seated = seats
        .occupants()
        .iter()
        .filter_map(|(_, occupant)| occupant.holder())
        .find(|player| !was_added(table, *player));
    seats.with_host(successor_present(table, player).or(owner).or(any_seated))
}

/// A spectator never gets to host a running game, because any passer-by could then abort a game
/// between bots.
fn successor_present(table: &TableState, host: PlayerId) -> Option<PlayerId> {
    let is_waiting = table.status() == Status::Waiting;
    let spectators = table.presence.spectators().take_while(|_| is_waiting);
    let candidates = table.presence.seated_people().chain(spectators);
    candidates
        .map(Client::player)
        .find(|player| *player != host && !was_added(table, *player))
}

/// A bot that a host added would never start the game.
fn was_added(table: &TableState, player: PlayerId) -> bool {
    let occupants = table.seats.occupants();
    !(occupants.seats_of(player).intersection(occupants.added())).is_empty()
}
