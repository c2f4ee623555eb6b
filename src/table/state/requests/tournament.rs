//! In a tournament others wait for a game, so a player who stays away forfeits it.

use std::time::{Duration, Instant};

use super::ending;
use crate::games::{Seat, SeatSet};
use crate::protocol::Forfeit;
use crate::table::state::{Decision, Now, TableState};

/// For a player who stayed away from the game before. It is time for a few invitations.
const SHORT_GRACE: Duration = Duration::from_secs(3);

/// When a seat forfeits if its player does not come back.
fn deadline(table: &TableState, seat: Seat) -> Option<Instant> {
    let away_since = table.presence.absence(seat)?.away_since?;
    let is_expected = !table.tournament.as_ref()?.missed_last_game.contains(seat)
        || !table.without_a_move().contains(seat);
    Some(match is_expected {
        true => away_since + table.config.grace,
        false => away_since + table.config.grace.min(SHORT_GRACE),
    })
}

pub fn forfeit_at(table: &TableState) -> Option<Instant> {
    if !table.is_in_a_tournament() || table.settings.is_slow() {
        return None;
    }
    let seats = table.seats.occupants().held().iter();
    let deadlines = seats.filter_map(|seat| deadline(table, seat));
    // Nobody wins just because another was given up on sooner.
    match table.presence.connected_seats() {
        SeatSet::EMPTY => deadlines.max(),
        _ => deadlines.min(),
    }
}

pub fn forfeit_absent(table: &TableState, now: Now) -> Decision {
    let is_late = |seat: &Seat| deadline(table, *seat).is_some_and(|at| at <= now.instant);
    let late = table.seats.occupants().held().iter().filter(is_late);
    ending::forfeit(table, late.collect(), Some(Forfeit::StayedAway), now)
}

/// For a seat whose time has run out. It forfeits if it has never moved, and with it any others
/// who have not come either, if nobody has.
pub fn forfeit_for_no_move(table: &TableState, seat: Seat, now: Now) -> Option<Decision> {
    let unmoved = table.without_a_move();
    if !table.is_in_a_tournament() || !unmoved.contains(seat) {
        return None;
    }
    let has_nobody_come = table.presence.connected_seats().is_empty() && !table.settings.is_slow();
    let seats = match has_nobody_come {
        true => unmoved,
        false => SeatSet::only(seat),
    };
    Some(ending::forfeit(
        table,
        seats,
        Some(Forfeit::StayedAway),
        now,
    ))
}
