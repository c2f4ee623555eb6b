//! Stand-ins: when a bot takes over a person's seat, and how the person takes it back.

use std::time::Instant;

use super::host::require_host;
use super::{Decided, ending, pause, require_status};
use crate::client::Client;
use crate::games::{Seat, SeatSet};
use crate::protocol::{Absent, ErrorReason, HostRequest, Note, NoteKind, Status};
use crate::table::state::{Decision, Now, TableState};

const TIMEOUTS_BEFORE_A_STAND_IN: u8 = 2;
/// A connected player who is on turn may be silent for so many times the grace.
const GRACES_OF_SILENCE: u32 = 5;

/// When a bot takes the seat over by itself, as things stand.
pub fn due_at(table: &TableState, seat: Seat) -> Option<Instant> {
    let has_stand_ins = !table.settings.is_slow() && !table.is_in_a_tournament();
    let absence = (table.presence.absence(seat)).filter(|_| has_stand_ins)?;
    let timeouts = table.log.as_ref()?.notes().timeouts_in_a_row(seat);
    if timeouts >= TIMEOUTS_BEFORE_A_STAND_IN && absence.timed_out_at.is_some() {
        return absence.timed_out_at;
    }
    let away_since = absence
        .away_since
        .filter(|_| table.settings.absent == Absent::StandIn)?;
    let grace_ends = away_since + table.config.grace;
    if table.settings.clock.is_none() {
        return Some(grace_ends);
    }
    // A clock is a promise: the seat's own time must have run out during this absence.
    let timed_out_at = absence.timed_out_at.filter(|at| *at >= away_since)?;
    Some(grace_ends.max(timed_out_at))
}

pub fn begin(table: &TableState, seat: Seat, now: Now) -> Decision {
    ending::call_off_for_no_show(table, seat, now).unwrap_or_else(|| Decision {
        notes: vec![Note::new(NoteKind::StandIn, seat)],
        ..Decision::nothing()
    })
}

/// The request `stand_in`.
pub fn call(table: &TableState, client: &Client, seat: Seat, now: Now) -> Decided {
    if table.settings.absent == Absent::Wait {
        require_host(table, client, HostRequest::StandIn)?;
    } else if table.presence.seats_connected_by(client).is_empty() {
        return Err(ErrorReason::NoSeat.into());
    }
    require_status(table, Status::Playing)?;
    pause::require_unpaused(table)?;
    if table.settings.clock.is_some() {
        return Err(ErrorReason::HasClock.into());
    }
    if table.seats.occupants().get(seat).is_none() {
        return Err(ErrorReason::SeatEmpty { seat }.into());
    }
    if !table
        .seats
        .occupants()
        .held()
        .minus(table.stand_ins())
        .contains(seat)
    {
        return Err(ErrorReason::AlreadyPlayedByBot { seat }.into());
    }
    let (absence, grace) = (table.presence.absence(seat), table.config.grace);
    let away = absence.and_then(|absence| Some(absence.away_since? + grace));
    let silent =
        absence.and_then(|absence| Some(absence.awaited_since? + GRACES_OF_SILENCE * grace));
    let allowed_at = away.into_iter().chain(silent).min();
    let allowed_at = allowed_at.ok_or(ErrorReason::StillPlaying { seat })?;
    if allowed_at > now.instant {
        let wait_ms = (allowed_at - now.instant).as_micros().div_ceil(1000) as u64;
        return Err(ErrorReason::TooEarlyForStandIn { seat, wait_ms }.into());
    }
    Ok(begin(table, seat, now))
}

/// The notes for a player who takes these seats, of which some may have a stand-in.
pub fn returns(table: &TableState, seats: SeatSet) -> Vec<Note> {
    let taken_back = seats.intersection(table.stand_ins()).iter();
    taken_back
        .map(|seat| Note::new(NoteKind::Returned, seat))
        .collect()
}
