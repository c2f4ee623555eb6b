//! `remove`: freeing a seat before the start, and banning a player at any time.

use super::host::{require_host, require_host_of_unrated, require_owner};
use super::{Decided, ending, require_below, require_status};
use crate::client::Client;
use crate::games::{EndReason, SeatSet};
use crate::protocol::{ErrorReason, Forfeit, HostRequest, LimitedAtTable, PlayerId, Status};
use crate::table::state::presence::PresenceChange;
use crate::table::state::{Decision, Now, TableState};
use crate::table::{TableRequest, Target};

const MAX_BANS: usize = 100;

pub fn remove(table: &TableState, host: &Client, target: Target) -> Decided {
    require_host(table, host, HostRequest::Remove)?;
    require_status(table, Status::Waiting)?;
    let player = player_meant(table, target)?;
    if player.is_some() && player == table.seats.expected_owner() {
        require_owner(table, host)?;
    }
    match target {
        Target::Seat(seat) => Ok(free(table, SeatSet::only(seat))),
        Target::Player(player) => match table.seats.occupants().seats_of(player) {
            SeatSet::EMPTY => Err(ErrorReason::PlayerHasNoSeat.into()),
            seats => Ok(free(table, seats)),
        },
    }
}

pub fn ban(table: &TableState, host: &Client, target: Target, now: Now) -> Decided {
    require_host_of_unrated(table, host, HostRequest::Ban)?;
    let player = player_meant(table, target)?.filter(|player| *player != host.player());
    let player = player.ok_or(ErrorReason::CannotBan)?;
    if Some(player) == table.seats.expected_owner() {
        require_owner(table, host)?;
    }
    if table.controls.banned.contains(&player) {
        return Ok(Decision::nothing());
    }
    require_below(table.controls.banned.len(), MAX_BANS, LimitedAtTable::Bans)?;
    let to_rematch = |rematch| Box::new((rematch, TableRequest::BannedBefore(player)));
    Ok(Decision {
        notification: table.result.rematch().map(to_rematch),
        ..send_away(table, player, now)
    })
}

/// At a rematch that has not started. If the banned player offered or hosts it, it ends.
pub fn carry_ban_over(table: &TableState, player: PlayerId, now: Now) -> Decision {
    if table.status() != Status::Waiting || table.controls.banned.contains(&player) {
        return Decision::nothing();
    }
    let is_theirs = table.seats.is_host(player) || table.seats.expected_owner() == Some(player);
    let ending = is_theirs.then(|| ending::call_off(table, EndReason::Aborted, now));
    Decision {
        result: ending.and_then(|ending| ending.result),
        ..send_away(table, player, now)
    }
}

fn send_away(table: &TableState, player: PlayerId, now: Now) -> Decision {
    let mut controls = table.controls.clone();
    controls.banned.push(player);

    let own = table.seats.occupants().held_by(player);
    let decision = match table.status() {
        Status::Waiting if !own.is_empty() => free(table, own),
        Status::Playing if !own.is_empty() => {
            ending::forfeit(table, own, Some(Forfeit::Banned), now)
        }
        _ => Decision::nothing(),
    };
    let mut connections: Vec<_> = table
        .people()
        .filter(|client| client.player() == player)
        .collect();
    connections.dedup();
    let told = connections.into_iter().cloned().map(PresenceChange::Banned);
    Decision {
        controls: Some(Box::new(controls)),
        presence: own
            .iter()
            .map(PresenceChange::Removed)
            .chain(told)
            .collect(),
        ..decision
    }
}

/// `None` for a built-in bot.
fn player_meant(table: &TableState, target: Target) -> Result<Option<PlayerId>, ErrorReason> {
    match target {
        Target::Player(player) => Ok(Some(player)),
        Target::Seat(seat) => {
            let occupant = table.seats.occupants().get(seat);
            Ok(occupant.ok_or(ErrorReason::SeatEmpty { seat })?.player())
        }
    }
}

fn free(table: &TableState, seats: SeatSet) -> Decision {
    Decision {
        seats: Some((seats.iter()).fold(table.seats.clone(), |next, seat| next.with_removed(seat))),
        presence: seats.iter().map(PresenceChange::Removed).collect(),
        ..Decision::nothing()
    }
}
