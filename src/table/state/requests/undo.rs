//! `undo`

use super::{Decided, pause, playing, require_below, require_status, stand_in};
use crate::games::{Seat, SeatSet};
use crate::protocol::{Done, ErrorReason, LimitedAtTable, Note, NoteKind, Status};
use crate::referee::Barrier;
use crate::table::state::{Decision, Recipient, TableState};

/// Each stays in the journal, and sends everyone the whole game.
const MAX_UNDOS_PER_SEAT: usize = 200;

pub fn undo(
    table: &TableState,
    sender: &Recipient,
    seat: Option<Seat>,
    seq: Option<u64>,
) -> Decided {
    let own = playing::seats_played_by(table, sender, seat)?;
    require_status(table, Status::Playing)?;
    let log = table.log.as_ref().ok_or(ErrorReason::NotStarted)?;
    if let Some(seq) = seq {
        playing::check_seq(log, own, seq, false)?;
    }
    let seat = seat_that_can(table, own)?;
    let mut notes = stand_in::returns(table, SeatSet::only(seat));
    notes.push(Note::new(NoteKind::Undone, seat));
    Ok(Decision {
        reply: Done::seq(log.seq() + 1),
        notes,
        ..Decision::nothing()
    })
}

/// `None` unless the table allows undo.
pub fn seats_that_can(table: &TableState) -> Option<SeatSet> {
    let seat = || seat_that_can(table, table.seats.occupants().held());
    table.settings.undo.then(|| seat().into_iter().collect())
}

fn seat_that_can(table: &TableState, own: SeatSet) -> Result<Seat, ErrorReason> {
    if !table.settings.undo {
        return Err(ErrorReason::UndoOff);
    }
    pause::require_unpaused(table)?;
    let log = table.running_log().ok_or(ErrorReason::AlreadyOver)?;
    let (seat, _) = log
        .try_undo(own, table.seats.seats_of_people())
        .map_err(|barrier| {
            let has_acted = own.iter().any(|seat| log.has_acted_since(seat, 0));
            refusal(table, if has_acted { barrier } else { Barrier::NoStep })
        })?;
    let undos = log.notes().count(NoteKind::Undone, Some(seat));
    require_below(undos, MAX_UNDOS_PER_SEAT, LimitedAtTable::Undos)?;
    Ok(seat)
}

fn refusal(table: &TableState, barrier: Barrier) -> ErrorReason {
    match barrier {
        Barrier::NoStep => ErrorReason::NothingToUndo,
        Barrier::Chance => ErrorReason::UndoAfterChance,
        Barrier::Secret => ErrorReason::UndoAfterSecret,
        Barrier::Timeout => ErrorReason::UndoAfterTimeout,
        Barrier::SeatGiven => ErrorReason::UndoAfterSeatGiven,
        Barrier::OtherPerson(seat) => match table.seats.occupants().get(seat) {
            Some(other) => ErrorReason::UndoAfterOther {
                name: other.name().clone(),
            },
            None => ErrorReason::NothingToUndo,
        },
    }
}
