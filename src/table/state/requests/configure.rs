//! `configure`: a table's settings, and its lock.

use super::host::{require_host_of_unrated, require_owner};
use super::{Decided, require_status};
use crate::client::Client;
use crate::protocol::request::Configure;
use crate::protocol::{ErrorReason, HostRequest, PlayerId, Status};
use crate::store::Controls;
use crate::table::settings::{changed_settings, table_size};
use crate::table::state::{Decision, TableState};

const MAX_WATCHERS_REMEMBERED: usize = 100;

pub fn configure(table: &TableState, client: &Client, change: &Configure) -> Decided {
    require_host_of_unrated(table, client, HostRequest::Configure)?;
    let game = table.module.ok_or(ErrorReason::BrokenGame)?;
    let occupants = table.seats.occupants();
    let size = table_size(game, change.seats.or(Some(occupants.size())))?;
    let settings = changed_settings(game, &table.settings, change, size)?;
    if settings != table.settings || size != occupants.size() {
        require_status(table, Status::Waiting)?;
        require_owner(table, client)?;
    }
    if let Some(seat) = occupants.taken().iter().find(|seat| seat.index() >= size) {
        return Err(ErrorReason::SeatInUse { seat }.into());
    }
    let was_locked = table.controls.locked_with.is_some();
    let controls = change
        .locked
        .filter(|locked| *locked != was_locked)
        .map(|locked| Controls {
            locked_with: locked.then(|| players_here(table)),
            ..table.controls.clone()
        });
    Ok(Decision {
        settings: (settings != table.settings).then(|| Box::new(settings)),
        seats: (size != occupants.size()).then(|| table.seats.with_size(size)),
        controls: controls.map(Box::new),
        ..Decision::nothing()
    })
}

/// A locked table lets in those who were there when it was locked, and those who belong to it.
pub fn require_unlocked_for(table: &TableState, client: &Client) -> Result<(), ErrorReason> {
    let (seats, player) = (&table.seats, client.player());
    let is_kept_out = |admitted: &Vec<PlayerId>| {
        !admitted.contains(&player)
            && !table.presence.includes(client)
            && !seats.is_host(player)
            && seats.owner().is_none_or(|owner| owner.player != player)
            && seats.all_players().all(|(_, other, _)| other != player)
    };
    if table.controls.locked_with.as_ref().is_some_and(is_kept_out) {
        return Err(ErrorReason::TableLocked);
    }
    Ok(())
}

fn players_here(table: &TableState) -> Vec<PlayerId> {
    let seated = table.seats.all_players().map(|(_, player, _)| player);
    let watching = table.presence.spectators().take(MAX_WATCHERS_REMEMBERED);
    let mut players: Vec<_> = seated.chain(watching.map(Client::player)).collect();
    players.sort();
    players.dedup();
    players
}
